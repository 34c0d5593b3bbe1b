/*
 * Proves a square in steps that a learner can follow.
 *
 * All that one number proves is gathered in a round, and only when that gives nothing, what two
 * numbers prove. Each settled square keeps the step that settled it. Once a round reaches the goal,
 * the steps that it leans on are put before it, and the shortest such chain is the answer.
 */
import type { Square } from '../../mines/grid.js';
import type { Work } from '../../work.js';
import { MINE, SAFE, type Knowledge } from '../knowledge.js';
import { countChances } from '../probabilities.js';
import { isPastLimit } from '../problems.js';
import { proveByCounting } from '../proof.js';
import { seenOn } from '../sources.js';
import { deductionOf, premisesAmong, type Deduction } from './deduction.js';

export interface Question {
  board: readonly string[];
  mines: number;
  /** Where the player is. */
  near: Square;
  /** The mines that earlier steps have shown. */
  shown?: ReadonlySet<Square>;
  /** The mine to prove. Without one, any safe square will do. */
  mine?: Square;
}

/** One more step is as bad as this many squares of distance. */
const COST_OF_A_STEP = 8;
const COST_OF_LEAVING_A_WRONG_FLAG = 1e4;

/** The steps that reach the goal, each after those that it leans on. Undefined if none do. */
export function* teach(question: Question): Work<Deduction[] | undefined> {
  const { board, mines, shown = [], mine } = question;
  const knowledge = yield* seenOn(board, mines);
  for (const square of [...shown, ...(yield* provenFlags(board, mines))]) {
    if (square !== mine) knowledge.settle(square, MINE);
  }
  const teacher = new Teacher(question, knowledge);
  return (yield* teacher.byRules()) ?? (yield* teacher.byCounting());
}

/** A step may lean on a flag, but only on one that is certain to be right. */
function* provenFlags(board: readonly string[], mines: number): Work<Square[]> {
  const flags = [...board.join('').matchAll(/F/g)].map(({ index }) => index);
  if (!flags.length) return flags;
  const knowledge = yield* seenOn(board, mines);
  yield* knowledge.deduce(SAFE);
  const { known } = knowledge;
  try {
    if (flags.some((flag) => !known[flag])) {
      const chances = yield* countChances(knowledge);
      return flags.filter((flag) => chances[flag] === 1);
    }
  } catch (error) {
    // A position too intricate to count may still have a simple step.
    if (!isPastLimit(error)) throw error;
  }
  return flags.filter((flag) => known[flag] === MINE);
}

class Teacher {
  #question: Question;
  #knowledge: Knowledge;
  #symbols: string;
  #proofs = new Map<Square, Deduction>();

  constructor(question: Question, knowledge: Knowledge) {
    this.#question = question;
    this.#knowledge = knowledge;
    this.#symbols = question.board.join('');
  }

  *byRules(): Work<Deduction[] | undefined> {
    const { effort, known } = this.#knowledge;
    for (let paired = false; ;) {
      const steps: Deduction[] = yield* this.#findAll(paired);
      let [best, lowest]: [Deduction[] | undefined, number] = [undefined, Infinity];
      for (const step of steps) {
        if (!step.squares.some((square) => this.#isGoal(square, step.kind))) continue;
        const chain = this.#chainTo(step);
        const cost = this.#costOf(chain);
        if (cost < lowest) [best, lowest] = [chain, cost];
        if (effort.spend(10 * chain.length)) yield effort.progress;
      }
      if (best || (paired && !steps.length)) return best;
      for (const step of steps) {
        for (const square of step.squares.filter((each) => !known[each])) {
          this.#knowledge.settle(square, step.kind === 'mine' ? MINE : SAFE);
          this.#proofs.set(square, step);
        }
        if (effort.spend(20)) yield effort.progress;
      }
      paired = !steps.length;
    }
  }

  *byCounting(): Work<Deduction[] | undefined> {
    const knowledge = this.#knowledge;
    const { grid, known, minesLeft } = knowledge;
    const chances = yield* countChances(knowledge);
    const kind = this.#question.mine === undefined ? 'safe' : 'mine';
    const cost = (square: Square): number =>
      !known[square] && chances[square] === +(kind === 'mine') && this.#isGoal(square, kind)
        ? this.#distance(square)
        : Infinity;
    const proof = yield* proveByCounting(knowledge, chances, cost);
    if (!proof) return undefined;
    const { square, numbers, takesTotal } = proof;
    const heeded = takesTotal ? [...known.keys()] : numbers.flatMap((at) => grid.neighbours(at));
    const premises = premisesAmong(heeded, knowledge, this.#symbols);
    const step: Omit<Deduction, 'argument'> = { kind, squares: [square], numbers, ...premises };
    if (!takesTotal) return this.#chainTo({ ...step, argument: 'group' });
    return withPlainMinesAsOne(this.#chainTo({ ...step, argument: 'total', needs: [minesLeft] }));
  }

  *#findAll(paired: boolean): Work<Deduction[]> {
    const knowledge = this.#knowledge;
    const { effort } = knowledge;
    const steps: Deduction[] = [];
    for (const { number } of yield* knowledge.clues(Infinity)) {
      for (const finding of knowledge.findings(number, paired)) {
        steps.push(deductionOf(finding, knowledge, this.#symbols));
        effort.steps += paired ? 120 : 30;
      }
      if (effort.spend(10)) yield effort.progress;
    }
    return steps;
  }

  #isGoal(square: Square, kind: Deduction['kind']): boolean {
    const { mine } = this.#question;
    return mine === undefined ? kind === 'safe' : square === mine;
  }

  #chainTo(last: Deduction): Deduction[] {
    const chain = new Set<Deduction>();
    const add = (step?: Deduction): void => {
      if (!step || chain.has(step)) return;
      for (const square of [...step.knownMines, ...step.knownSafe]) add(this.#proofs.get(square));
      chain.add(step);
    };
    add(last);
    return [...chain];
  }

  #costOf(chain: Deduction[]): number {
    const { squares, numbers } = chain.at(-1)!;
    const mendsFlag = squares.some((square) => this.#symbols[square] === 'F');
    const cost = COST_OF_A_STEP * chain.length + this.#distance(numbers[0]);
    return mendsFlag ? cost : cost + COST_OF_LEAVING_A_WRONG_FLAG;
  }

  #distance(square: Square): number {
    const { grid } = this.#knowledge;
    const [from, to] = [this.#question.near, square].map((each) => grid.position(each));
    return Math.hypot(from.row - to.row, from.column - to.column);
  }
}

/** The total leans on every known mine, which would be dozens of steps of the plainest kind. */
function withPlainMinesAsOne(chain: Deduction[]): Deduction[] {
  const plain = chain.filter((step) => step.argument === 'short' && !step.knownSafe.length);
  if (plain.length < 4) return chain;
  const squares = [...new Set(plain.flatMap((step) => step.squares))];
  const all = { ...plain[0], squares, numbers: plain.flatMap((step) => step.numbers) };
  const merged = new Set(plain);
  return [all, ...chain.filter((step) => !merged.has(step))];
}
