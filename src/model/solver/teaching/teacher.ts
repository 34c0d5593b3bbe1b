/*
 * Proves a square in steps that a learner can follow.
 *
 * All that one number proves is gathered in a round, and only when that gives nothing, what two
 * numbers prove. Each settled square keeps the step that settled it. Once a round reaches the goal,
 * the steps that it leans on are put before it, and the shortest such chain is the answer.
 * Where the rules end, a deep step proves the goal, or else some square from which they can go on.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { MOST_PROVING_STEPS } from '../effort.js';
import { MINE, SAFE, type Knowledge } from '../knowledge.js';
import { chancesOnce, type Chances } from '../probabilities.js';
import { isPastLimit } from '../problems.js';
import { seenOn } from '../sources.js';
import { deductionOf, takesTotal, type Deduction } from './deduction.js';
import { deepProofs, proveByTrial } from './deep-proofs.js';
import { sceneOf } from './scene.js';

export interface Question {
  board: readonly string[];
  /** Without a total, none is assumed. */
  mines?: number;
  /** The board's chances, where the asker needs them too. */
  chances?: Chances;
  /** Where the player is. */
  near: Square;
  /** The mines that earlier steps have shown. */
  shown?: ReadonlySet<Square>;
  /** The square to prove safe or a mine. Without one, any safe square will do. */
  square?: Square;
}

/** One more step is as bad as this many squares of distance. */
const COST_OF_A_STEP = 8;
const COST_OF_A_LINK = 4;
/** Deep proofs are tried on so many of the nearest certain squares. */
const MOST_TRIED = 24;
const COST_OF_LEAVING_A_WRONG_FLAG = 1e4;

/** The steps that reach the goal, each after those that it leans on. Undefined if none do. */
export function* teach(question: Question): Work<Deduction[] | undefined> {
  const { board, mines, shown = [], chances = chancesOnce(board, mines) } = question;
  const knowledge = yield* seenOn(board, mines);
  for (const square of [...shown, ...(yield* provenFlags(question, chances))]) {
    if (square !== question.square) knowledge.settle(square, MINE);
  }
  const teacher = new Teacher(question, knowledge);
  const steps = (yield* teacher.byRules()) ?? (yield* teacher.byDeepSteps(yield* chances()));
  return steps?.some(takesTotal) ? withPlainMinesAsOne(steps) : steps;
}

/** A step may lean on a flag, but only on one that is certain to be right. */
function* provenFlags({ board, mines }: Question, count: Chances): Work<Square[]> {
  const flags = [...board.join('').matchAll(/F/g)].map(({ index }) => index);
  if (!flags.length) return flags;
  const knowledge = yield* seenOn(board, mines);
  yield* knowledge.deduce(SAFE);
  const { known } = knowledge;
  try {
    if (flags.some((flag) => !known[flag])) {
      const chances = yield* count();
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
    const { effort } = this.#knowledge;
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
        this.#learn(step);
        if (effort.spend(20)) yield effort.progress;
      }
      paired = !steps.length;
    }
  }

  *byDeepSteps(chances: Float64Array): Work<Deduction[] | undefined> {
    const knowledge = this.#knowledge;
    const { known } = knowledge;
    const isCertain = (square: Square): boolean => !known[square] && !(chances[square] % 1);
    const kindOf = (square: Square): Deduction['kind'] => (chances[square] ? 'mine' : 'safe');
    const isGoal = (square: Square): boolean =>
      isCertain(square) && this.#isGoal(square, kindOf(square));
    if (!chances.some((_, square) => isGoal(square))) return undefined;
    for (;;) {
      const step =
        (yield* this.#spellOut(isGoal, kindOf)) ?? (yield* this.#spellOut(isCertain, kindOf));
      if (!step) break;
      if (step.squares.some(isGoal)) return this.#chainTo(step);
      this.#learn(step);
      const chain = yield* this.byRules();
      if (chain) return chain;
    }
    const square = known.findIndex((_, each) => isGoal(each));
    return this.#chainTo(
      yield* proveByTrial(square, kindOf(square), yield* sceneOf(knowledge, this.#symbols)),
    );
  }

  /** The easiest deep step to a square that `isWanted`. */
  *#spellOut(
    isWanted: (square: Square) => boolean,
    kindOf: (square: Square) => Deduction['kind'],
  ): Work<Deduction | undefined> {
    const { known, effort, hasTotal } = this.#knowledge;
    const scene = yield* sceneOf(this.#knowledge, this.#symbols);
    // The squares that no number touches are all alike.
    const inland = known.findIndex((_, square) => isWanted(square) && !scene.index.has(square));
    const wanted = [...scene.index.keys()].filter(isWanted);
    wanted.sort((a, b) => this.#distance(a) - this.#distance(b));
    const tried = [...wanted.slice(0, MOST_TRIED), ...(inland < 0 ? [] : [inland])];
    let [best, lowest]: [Deduction | undefined, number] = [undefined, Infinity];
    for (const prove of deepProofs(hasTotal)) {
      for (const square of tried) {
        if (effort.steps > MOST_PROVING_STEPS) break;
        const step = yield* prove(square, kindOf(square), scene);
        if (!step) continue;
        const links = step.links ?? [];
        const details = links.length + ((links.at(-1) ?? step).groups?.length ?? 0);
        const price = this.#costOf(this.#chainTo(step)) + COST_OF_A_LINK * details;
        if (price < lowest) [best, lowest] = [step, price];
      }
      if (best) break;
    }
    return best;
  }

  #learn(step: Deduction): void {
    for (const square of step.squares.filter((each) => !this.#knowledge.known[each])) {
      this.#knowledge.settle(square, step.kind === 'mine' ? MINE : SAFE);
      this.#proofs.set(square, step);
    }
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
    const goal = this.#question.square;
    return goal === undefined ? kind === 'safe' : square === goal;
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
    const cost = COST_OF_A_STEP * chain.length + this.#distance(numbers[0] ?? squares[0]);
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
