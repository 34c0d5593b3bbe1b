import type { Grid, Square } from '../board/grid.js';
import { gridOf } from '../board/layout.js';
import type { Position } from '../position.js';
import type { Work } from '../work.js';
import { MINE, type Knowledge } from './knowledge.js';
import { mineChances } from './probabilities.js';
import { proveByCounting } from './proof.js';
import { seenOn } from './sources.js';

export type Rule = 'one-number' | 'two-numbers' | 'several-numbers' | 'mine-total';

export interface Step extends Position {
  kind: 'safe' | 'mine' | 'guess';
  chance: number;
  /** The numbers that the rule is about, then those which prove the mines that it relies on. */
  because: Position[];
  /** Null for a guess. */
  rule: Rule | null;
}

/** Whether it would be of use to learn that a square has this chance, 0 or 1, of a mine. */
export type Wanted = (square: Square, chance: number) => boolean;

/** More than any distance on a board. */
const FAR = 1e4;

/**
 * Finds certain squares together with a reason that a player can check by eye. A reason builds on
 * mines that were proved before it, never on a safe square that is still covered.
 */
export class Reasoning {
  readonly grid: Grid;
  /** The board in one string, by flat index. */
  readonly symbols: string;

  #board: readonly string[];
  #mines: number;
  #near: Position | undefined;
  #chances?: Float64Array;
  /** For each mine proved so far, the numbers that prove it. */
  #proofs = new Map<Square, Square[]>();

  constructor(board: readonly string[], mines: number, near?: Position) {
    this.grid = gridOf(board);
    this.symbols = board.join('');
    this.#board = board;
    this.#mines = mines;
    this.#near = near;
  }

  *chances(): Work<Float64Array> {
    return (this.#chances ??= yield* mineChances(this.#board, this.#mines));
  }

  /** The covered square for which `cost` is lowest, if it is finite for any. */
  *cheapest(cost: (square: Square, chance: number) => number): Work<Square | undefined> {
    const chances = yield* this.chances();
    let best: Square | undefined;
    let lowest = Infinity;
    for (let square = 0; square < chances.length; square++) {
      if (square % 256 === 255) yield 0;
      if (!'.F'.includes(this.symbols[square])) continue;
      const price = cost(square, chances[square]);
      if (price < lowest) [best, lowest] = [square, price];
    }
    return best;
  }

  distance(square: Square): number {
    const { row, column } = this.grid.position(square);
    return this.#near ? Math.hypot(row - this.#near.row, column - this.#near.column) : 0;
  }

  /** The simplest wanted step, if there is one. */
  *step(wanted: Wanted): Work<Step | undefined> {
    const knowledge = yield* seenOn(this.#board, this.#mines);
    this.#proofs.clear();
    return (
      (yield* this.#byRules(knowledge, wanted)) ?? (yield* this.#byCounting(knowledge, wanted))
    );
  }

  *#byRules(knowledge: Knowledge, wanted: Wanted): Work<Step | undefined> {
    const { effort, known } = knowledge;
    let best: Step | undefined;
    let lowest = Infinity;
    let clues = yield* knowledge.clues(Infinity);
    for (let paired = false; ;) {
      const proved = new Map<Square, Square[]>();
      for (const { number } of clues) {
        for (const { numbers, mines, safe } of knowledge.findings(number, paired)) {
          const because = this.#withProofs(numbers);
          for (const square of mines) if (!proved.has(square)) proved.set(square, because);
          [safe, mines].forEach((squares, chance) => {
            for (const square of squares) {
              if (!wanted(square, chance)) continue;
              // A wrong flag misleads the player, so it goes before other steps of its rule.
              const rank = (paired ? 2 : 0) + (this.symbols[square] === 'F' ? 0 : 1);
              const cost = rank * FAR + this.distance(square) + because.length;
              if (cost >= lowest) continue;
              lowest = cost;
              best = this.#certain(square, chance, paired ? 'two-numbers' : 'one-number', because);
            }
          });
          effort.steps += 30 + because.length;
        }
        if (effort.spend(10)) yield effort.progress;
      }
      const { unknownLeft } = knowledge;
      for (const [square, because] of proved) {
        if (effort.spend(4)) yield effort.progress;
        // With a step in hand, a mine that takes two numbers makes no simpler one unless the
        // player has seen it already.
        if (known[square] || (paired && best && this.symbols[square] !== 'F')) continue;
        knowledge.settle(square, MINE);
        this.#proofs.set(square, because);
      }
      if (knowledge.unknownLeft < unknownLeft) {
        clues = yield* knowledge.clues(Infinity);
        paired = false;
      } else if (paired || best) return best;
      else paired = true;
    }
  }

  *#byCounting(knowledge: Knowledge, wanted: Wanted): Work<Step | undefined> {
    const chances = yield* this.chances();
    const cost = (square: Square): number =>
      chances[square] % 1 || knowledge.known[square] || !wanted(square, chances[square])
        ? Infinity
        : this.distance(square);
    const proof = yield* proveByCounting(knowledge, chances, cost);
    if (!proof) return;
    const { square, numbers, takesTotal } = proof;
    if (takesTotal) return this.#certain(square, chances[square], 'mine-total', numbers);
    return this.#certain(square, chances[square], 'several-numbers', this.#withProofs(numbers));
  }

  #withProofs(numbers: Square[]): Square[] {
    const because = new Set(numbers);
    const addProof = (mine: Square): void =>
      this.#proofs.get(mine)?.forEach((number) => because.add(number));
    for (const number of numbers) this.grid.forEachNeighbour(number, addProof);
    return [...because];
  }

  #certain(square: Square, chance: number, rule: Rule, because: Square[]): Step {
    return {
      ...this.grid.position(square),
      kind: chance ? 'mine' : 'safe',
      chance,
      because: because.map((number) => this.grid.position(number)),
      rule,
    };
  }
}
