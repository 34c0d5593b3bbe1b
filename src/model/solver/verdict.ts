import type { Square } from '../board/grid.js';
import { gridOf } from '../board/layout.js';
import type { Work } from '../work.js';
import { chooseMove, isCoinToss, type Choice } from './best-move/best-move.js';
import { MINE, SAFE } from './knowledge.js';
import { chancesOnce, countChances, type Chances } from './probabilities.js';
import { seenOn } from './sources.js';
import { findSafe, withStart } from './teaching/advice.js';
import type { Deduction } from './teaching/deduction.js';
import { teach } from './teaching/teacher.js';

/** What the player knew before a move. `start` is the square that was marked to start from. */
export interface Situation {
  board: readonly string[];
  mines: number;
  start?: Square;
  /** The game has fair guesses, under which a coin toss too can be taken too early. */
  isFair?: boolean;
}

export type Verdict =
  /** The square was certain to be a mine, as the steps show. */
  | { kind: 'provable'; steps: Deduction[] }
  /** It was a guess, while the steps led to a safe square. */
  | { kind: 'needless'; steps: Deduction[]; chance: number; isFair?: boolean }
  /** No square was safe, so fair guesses made this one so. */
  | { kind: 'spared' }
  /** Safe squares were left, but none of them could ever have settled this one. */
  | { kind: 'toss' }
  /** No square was safe. */
  | { kind: 'forced'; chance: number; best: Choice };

/** What the player could have known before opening a square that was not certain to be safe. */
export function* judge(
  { board, mines, start, isFair }: Situation,
  square: Square,
  chances: Chances = chancesOnce(withStart(board, start), mines),
): Work<Verdict> {
  const question = { board, mines, chances, near: square };
  const proof = yield* teach({ ...question, board: withStart(board, start), square });
  if (proof) return { kind: 'provable', steps: proof };
  const chance = (yield* chances())[square];
  const steps = yield* findSafe(question, start);
  if (isFair) return steps ? { kind: 'needless', steps, chance, isFair } : { kind: 'spared' };
  if (!steps) return { kind: 'forced', chance, best: yield* chooseMove(board, mines) };
  const isToss = yield* isCoinToss(board, mines, gridOf(board).position(square));
  return isToss ? { kind: 'toss' } : { kind: 'needless', steps, chance };
}

export interface Guess {
  square: Square;
  /** A `mistake` was certain to be a mine, and so no guess at all. */
  kind: 'forced' | 'needless' | 'mistake';
}

/** The riskiest of the squares that a move opened, unless all were certain to be safe. */
export function* findGuess(situation: Situation, opened: Square[]): Work<Guess | undefined> {
  const { mines, start, isFair } = situation;
  const board = withStart(situation.board, start);
  const knowledge = yield* seenOn(board, mines);
  yield* knowledge.deduce(SAFE);
  const { grid, known } = knowledge;
  const mine = opened.find((square) => known[square] === MINE);
  if (mine !== undefined) return { square: mine, kind: 'mistake' };
  if (opened.every((square) => known[square])) return undefined;
  const chances = yield* countChances(knowledge);
  const square = opened.reduce((worst, next) => (chances[next] > chances[worst] ? next : worst));
  if (!chances[square]) return undefined;
  if (chances[square] === 1) return { square, kind: 'mistake' };
  const symbols = situation.board.join('');
  const hadSafe = chances.some((chance, at) => !chance && '.F'.includes(symbols[at]));
  const isNeedless =
    hadSafe && (isFair || !(yield* isCoinToss(situation.board, mines, grid.position(square))));
  return { square, kind: isNeedless ? 'needless' : 'forced' };
}
