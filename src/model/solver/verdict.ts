import type { Position } from '../position.js';
import type { Work } from '../work.js';
import { MINE, SAFE } from './knowledge.js';
import { countChances } from './probabilities.js';
import { Reasoning, type Step } from './reasoning.js';
import { seenOn } from './sources.js';

export type Verdict =
  /** The square was certain to be a mine, as `step` shows. */
  | { kind: 'provable'; step: Step }
  /** It was a guess, while the square of `step` was certain to be safe. */
  | { kind: 'needless'; step: Step; chance: number }
  /** No square was safe; `safest` is the lowest chance that any had. */
  | { kind: 'forced'; chance: number; safest: number };

/** What the player could have known before opening the mine at `hit`. */
export function* judge(
  boardBefore: readonly string[],
  mines: number,
  hit: Position,
): Work<Verdict> {
  const reasoning = new Reasoning(boardBefore, mines, hit);
  const mine = reasoning.grid.square(hit);
  const proof = yield* reasoning.step((square, chance) => square === mine && chance > 0);
  if (proof) return { kind: 'provable', step: proof };
  const chances = yield* reasoning.chances();
  const chance = chances[mine];
  const step = yield* reasoning.step((_, risk) => !risk);
  if (step) return { kind: 'needless', step, chance };
  const safest = chances[(yield* reasoning.cheapest((_, risk) => risk))!];
  // Equal chances can differ in their last digits, which must not read as a better choice.
  return { kind: 'forced', chance, safest: chance - safest < 1e-9 ? chance : safest };
}

/** Whether any of the squares that a move opened was not certain to be safe. */
export function* wasGuess(
  boardBefore: readonly string[],
  mines: number,
  opened: readonly Position[],
): Work<boolean> {
  const knowledge = yield* seenOn(boardBefore, mines);
  yield* knowledge.deduce(SAFE);
  const { grid, known } = knowledge;
  const squares = opened.map((position) => grid.square(position));
  if (squares.some((square) => known[square] === MINE)) return true;
  if (squares.every((square) => known[square])) return false;
  const chances = yield* countChances(knowledge);
  return squares.some((square) => chances[square] > 0);
}
