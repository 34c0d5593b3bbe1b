import { ensure, isFields } from '../storage/fields.js';
import { isWhole } from '../input.js';
import { isDateText } from '../time-text.js';
import { Grid } from './grid.js';
import { LONGEST_SHOWN_SIDE } from './layout.js';
import { LEVEL_NAMES } from './levels.js';
import { packLayout, unpackLayout } from './packed-layout.js';
import { checkStartPosition } from './position.js';
import type { Action, ActionKind, Progress } from './recording.js';
import { checkSetup, layoutSetup, ORIGINS, type Setup } from './setup.js';

/** A game as it is stored, in play or as a best time's replay. */
export interface SavedGame extends Omit<Setup, 'layout'> {
  layout?: string;
  /** Two numbers for each action: square × 3 + kind, and the time since the one before. */
  actions: number[];
  clicks: number;
  elapsedMs: number;
  assisted: boolean;
  questioned?: readonly number[];
}

/** Constants of storage version 1. A new kind of action needs a new version, not a new entry. */
const STORED_KINDS: readonly ActionKind[] = ['reveal', 'chord', 'flag'];
const RADIX = 3;

export function packGame(setup: Setup, progress: Progress): SavedGame {
  const actions = progress.actions.flatMap(({ kind, square, at }, index, all) => [
    square * RADIX + STORED_KINDS.indexOf(kind),
    at - (all[index - 1]?.at ?? 0),
  ]);
  const layout = setup.layout && packLayout(setup.layout);
  const questioned = progress.questioned?.length ? progress.questioned : undefined;
  return { ...setup, ...progress, layout, actions, questioned };
}

function unpackActions(numbers: unknown, { squares }: Grid): Action[] {
  ensure(Array.isArray(numbers));
  const actions: Action[] = [];
  let at = 0;
  for (let index = 0; index < numbers.length; index += 2) {
    const code = numbers[index];
    const wait = numbers[index + 1];
    ensure(isWhole(code, 0, squares * RADIX - 1) && isWhole(wait));
    at += wait;
    actions.push({ kind: STORED_KINDS[code % RADIX], square: Math.floor(code / RADIX), at });
  }
  return actions;
}

/** Refuses data that is not a saved game. */
export function unpackGame(data: unknown): { setup: Setup; progress: Progress } {
  ensure(isFields(data));
  const {
    actions: packed,
    clicks,
    elapsedMs,
    assisted,
    questioned = [],
    ...saved
  } = data as unknown as SavedGame;
  const { origin, level, rows, columns, mines, lives, start, game, first, date, msToBeat } = saved;
  const options = { rows, columns, mines, lives, start, game: game ?? 1 };
  const checked = checkSetup(options, LONGEST_SHOWN_SIDE);
  ensure(Object.entries(options).every(([name, value]) => checked[name as keyof Setup] === value));
  const grid = new Grid(rows, columns);
  ensure(saved.layout === undefined || typeof saved.layout === 'string');
  const layout = saved.layout === undefined ? undefined : unpackLayout(grid, saved.layout);
  ensure(layout !== null && Array.isArray(questioned));
  ensure(questioned.every((square) => isWhole(square, 0, grid.squares - 1)));
  const actions = unpackActions(packed, grid);
  ensure(
    ORIGINS.includes(origin) &&
      (origin === 'numbered' ? game : game === null) &&
      LEVEL_NAMES.includes(level) &&
      [clicks, elapsedMs, msToBeat ?? 0].every((number) => isWhole(number)) &&
      isWhole(first ?? 0, 0, grid.squares - 1) &&
      (origin === 'daily' ? isDateText(date) && level !== 'custom' : !date) &&
      (layout === undefined
        ? (game ?? date) && actions.every(({ kind }) => kind === 'flag')
        : layoutSetup(layout, lives).mines === mines),
  );
  ensure(saved.position === undefined || origin === 'layout');
  const position =
    saved.position === undefined ? undefined : checkStartPosition(saved.position, layout);
  return {
    setup: { ...saved, layout, position },
    progress: { actions, clicks, elapsedMs, assisted, questioned },
  };
}
