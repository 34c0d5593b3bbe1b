import type { Step } from '../solver/hint.js';
import { judge, wasGuess, type Verdict } from '../solver/verdict.js';
import type { Work } from '../work.js';
import { Field } from './field.js';
import { countMines, gridOf, minesOf } from './layout.js';
import type { Minesweeper } from './minesweeper.js';
import type { Recording } from './recording.js';

/** The board after the first `count` actions of a game. */
export function fieldAfter({ layout, position, lives, actions }: Recording, count: number): Field {
  const field = new Field(gridOf(layout), lives).lay(minesOf(layout)).arrange(position);
  for (const { kind, square } of actions.slice(0, count)) field.play(kind, square);
  return field;
}

/** Adds to `guesses` the index of each action, after the first move, that was not certain. */
export function* findGuesses(recording: Recording, guesses: Set<number>): Work<void> {
  const { actions, layout } = recording;
  const field = fieldAfter(recording, 0);
  const mines = countMines(layout);
  for (const [index, { kind, square }] of actions.entries()) {
    const opened = field.targets(kind, square).map((target) => field.grid.position(target));
    const judged = (field.moves || recording.position) && opened.length;
    if (judged && (yield* wasGuess(field.board(), mines, opened))) guesses.add(index);
    field.play(kind, square);
    yield index / actions.length;
  }
}

/** Why a lost game was lost. */
export function* judgeLoss({ recording, setup, grid, hits }: Minesweeper): Work<Verdict> {
  const before = fieldAfter(recording, recording.actions.length - 1);
  if (!before.moves && setup.first !== undefined) {
    // The solver does not know of the "start here" mark, but the player saw it.
    const start = grid.position(setup.first);
    const step: Step = { ...start, kind: 'safe', chance: 0, because: [], rule: null };
    return { kind: 'needless', chance: setup.mines / (grid.squares - 1), step };
  }
  return yield* judge(before.board(), setup.mines, grid.position(hits.at(-1)!));
}
