import { isWhole } from '../input.js';
import { ensure } from '../records/shelf.js';
import type { Now } from '../stopwatch.js';
import { Grid } from './grid.js';
import { LONGEST_SHOWN_SIDE } from './layout.js';
import { LEVEL_NAMES } from './levels.js';
import { Minesweeper } from './minesweeper.js';
import { packLayout, unpackLayout } from './packed-layout.js';
import { ACTION_KINDS, type Action } from './recording.js';
import { checkSetup, layoutSetup, ORIGINS, type Setup } from './setup.js';

/** A game as it is stored, in play or as a best time's replay. */
export interface SavedGame extends Omit<Setup, 'layout'> {
  layout?: string;
  /** Two numbers for each action: square × 3 + kind, and the time since the one before. */
  actions: number[];
  clicks: number;
  elapsedMs: number;
  assisted: boolean;
}

const KINDS = ACTION_KINDS.length;

export function saveGame({ setup, progress }: Minesweeper): SavedGame {
  const actions = progress.actions.flatMap(({ kind, square, at }, index, all) => [
    square * KINDS + ACTION_KINDS.indexOf(kind),
    at - (all[index - 1]?.at ?? 0),
  ]);
  return { ...setup, ...progress, layout: setup.layout && packLayout(setup.layout), actions };
}

function unpackActions(numbers: number[], { squares }: Grid): Action[] {
  const actions: Action[] = [];
  let at = 0;
  for (let index = 0; index < numbers.length; index += 2) {
    const code = numbers[index];
    const wait = numbers[index + 1];
    ensure(isWhole(code, 0, squares * KINDS - 1) && isWhole(wait));
    at += wait;
    actions.push({ kind: ACTION_KINDS[code % KINDS], square: Math.floor(code / KINDS), at });
  }
  return actions;
}

/** Throws if the data is not a saved game. */
export function restoreGame(data: unknown, now?: Now): Minesweeper {
  const { actions: packed, clicks, elapsedMs, assisted, ...saved } = data as SavedGame;
  const { origin, level, rows, columns, mines, lives, start, game, first, date, msToBeat } = saved;
  const options = { rows, columns, mines, lives, start, game: game ?? 1 };
  const checked = checkSetup(options, LONGEST_SHOWN_SIDE);
  ensure(Object.entries(options).every(([name, value]) => checked[name as keyof Setup] === value));
  const grid = new Grid(rows, columns);
  const layout = saved.layout === undefined ? undefined : unpackLayout(grid, saved.layout)!;
  const actions = unpackActions(packed, grid);
  ensure(
    ORIGINS.includes(origin) &&
      (origin === 'numbered' ? game : game === null) &&
      LEVEL_NAMES.includes(level) &&
      [clicks, elapsedMs, msToBeat ?? 0].every((number) => isWhole(number)) &&
      isWhole(first ?? 0, 0, grid.squares - 1) &&
      (origin === 'daily' ? /^\d{4}-\d\d-\d\d$/.test(date!) : !date) &&
      (layout === undefined
        ? (game ?? date) && actions.every(({ kind }) => kind === 'flag')
        : layoutSetup(layout, lives).mines === mines),
  );
  return new Minesweeper({ now }, { ...saved, layout }, { actions, clicks, elapsedMs, assisted });
}
