import { areNotes } from '../board/notes.js';
import { ensure, isFields } from '../storage/fields.js';
import { isWhole } from '../input.js';
import { isDateText } from '../time-text.js';
import { Grid } from '../board/grid.js';
import { countMines, LONGEST_SHOWN_SIDE, type Layout } from '../board/layout.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { packLayout, unpackLayout } from './packed-layout.js';
import { checkStartPosition } from '../board/start-position.js';
import type { Action, ActionKind } from '../board/action.js';
import { listCounts, wastedWithin, type Progress } from './recording.js';
import { checkSetup, ORIGINS, type Setup } from './setup.js';
import { areRuns, writeRuns } from '../race/run-text.js';
import { evenRun } from '../race/run.js';

/** A game as it is stored, in play or as a best time's replay. */
export interface SavedGame extends Omit<Setup, 'layout'> {
  /** Where the mines lie now. */
  layout?: string;
  /** Where they were dealt, if fair guesses have moved them. */
  firstLayout?: string;
  /** Two numbers for each action: square × 3 + kind, and the time since the one before. */
  actions: number[];
  clicks: number;
  /** The digs, chords and flags without effect, if there were any. */
  wasted?: number[];
  elapsedMs: number;
  assisted: boolean;
  notes?: Progress['notes'];
}

/** Constants of storage version 1. A new kind of action needs a new version, not a new entry. */
const STORED_KINDS: readonly ActionKind[] = ['reveal', 'chord', 'flag'];
const RADIX = 3;

export function packGame(setup: Setup, { movedLayout, ...progress }: Progress): SavedGame {
  const actions: number[] = [];
  let before = 0;
  for (const { kind, square, at } of progress.actions) {
    actions.push(square * RADIX + STORED_KINDS.indexOf(kind), at - before);
    before = at;
  }
  const dealt = setup.layout && packLayout(setup.layout);
  const mines = movedLayout
    ? { layout: packLayout(movedLayout), firstLayout: dealt }
    : { layout: dealt };
  const notes = progress.notes?.length ? progress.notes : undefined;
  const counts = progress.wasted && listCounts(progress.wasted);
  const wasted = counts?.some(Boolean) ? counts : undefined;
  return { ...setup, ...progress, ...mines, actions, notes, wasted };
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

function unpackMines(text: unknown, grid: Grid, mines: number): Layout | undefined {
  if (text === undefined) return undefined;
  const layout = typeof text === 'string' && unpackLayout(grid, text);
  ensure(layout && countMines(layout) === mines);
  return layout;
}

/** Refuses data that is not a saved game. */
export function unpackGame(data: unknown): { setup: Setup; progress: Progress } {
  ensure(isFields(data));
  const {
    actions: packed,
    clicks,
    wasted,
    elapsedMs,
    assisted,
    // Before version 4, the only note was a question mark.
    questioned = [],
    notes = Array.isArray(questioned) && questioned.map((square) => [square, '?']),
    // Versions 1 to 3 left out the usual rules, and version 3 marked a game with others.
    version = 3,
    logic = 'any',
    guesses = 'luck',
    firstLayout,
    // Before version 4, a link brought only a time.
    msToBeat,
    ...saved
  } = data as unknown as SavedGame & { version?: 3; msToBeat?: number; questioned?: number[] };
  const { origin, level, rows, columns, mines, lives, start, game, first, date } = saved;
  const options = { rows, columns, mines, lives, start, logic, guesses, game: game ?? 1 };
  const checked = checkSetup(options, LONGEST_SHOWN_SIDE);
  ensure(Object.entries(options).every(([name, value]) => checked[name as keyof Setup] === value));
  const grid = new Grid(rows, columns);
  const [layout, dealt] = [saved.layout, firstLayout].map((text) => unpackMines(text, grid, mines));
  ensure(version === 3 && areRuns(saved.runs));
  ensure(!dealt || (layout && guesses === 'fair'));
  ensure(guesses === 'luck' || !layout || first !== undefined);
  ensure(areNotes(notes, grid));
  const actions = unpackActions(packed, grid);
  ensure(
    ORIGINS.includes(origin) &&
      (origin === 'numbered' ? game : game === null) &&
      LEVEL_NAMES.includes(level) &&
      [clicks, elapsedMs, msToBeat ?? 0].every((number) => isWhole(number)) &&
      isWhole(first ?? 0, 0, grid.squares - 1) &&
      (origin === 'daily' ? isDateText(date) && level !== 'custom' : !date) &&
      (layout || ((game ?? date) && actions.every(({ kind }) => kind === 'flag'))),
  );
  ensure(saved.position === undefined || origin === 'layout');
  const position =
    saved.position === undefined ? undefined : checkStartPosition(saved.position, layout);
  if (msToBeat !== undefined) saved.runs = writeRuns([evenRun(msToBeat)]);
  return {
    setup: { ...saved, logic, guesses, layout: dealt ?? layout, position },
    progress: {
      actions,
      clicks,
      // Version 2 at first carried these counts along unchanged, even through a restart.
      wasted: wastedWithin(clicks - actions.length, wasted),
      elapsedMs,
      assisted,
      notes,
      ...(dealt && { movedLayout: layout }),
    },
  };
}
