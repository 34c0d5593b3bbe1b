/*
 * The cheap rules settle most moves, and exact chances the rest. If the mines already give the
 * right result, they stay. If not, a new layout is drawn evenly from those that fit the board and
 * give that result. The caller seeds the draw, so the same moves give the same game.
 */
import type { Change, Field } from '../board/field.js';
import type { Square } from '../board/grid.js';
import { withSymbols } from '../board/layout.js';
import type { Random } from '../random.js';
import { Refusal } from '../refusal.js';
import { finish, type Work } from '../work.js';
import { drawLayout, drawWeighted } from './draw.js';
import { Effort } from './effort.js';
import { Knowledge, MINE, OPEN, SAFE } from './knowledge.js';
import { countChances, mineChances } from './probabilities.js';
import { isPastLimit } from './problems.js';
import { seenOn } from './sources.js';

export interface Ruling {
  /**
   * A move that is `certain` is no guess, and one that is `doomed` hits a mine in every layout. A
   * guess is `spared` or `needless`, or else `unjudged`, past the limit of work. A first move away
   * from the start is `lucky` if it finds no mine.
   */
  kind: 'certain' | 'doomed' | 'spared' | 'needless' | 'unjudged' | 'lucky';
  /** Where the mines must lie for it, if not where they are. */
  mines?: Uint8Array;
}

/**
 * The rule of fair guesses on one field: a guess is safe if it is forced, and hits a mine if it is
 * not. The referee follows the game with the cheap rules, so that most moves need no counting.
 */
export class Referee {
  /** The work that counting has taken so far. */
  steps = 0;

  #field: Field;
  #mineCount: number;
  #start: Square;
  #knowledge: Knowledge;

  /** `start` is known to be safe. */
  constructor(field: Field, mineCount: number, start: Square) {
    this.#field = field;
    this.#mineCount = mineCount;
    this.#start = start;
    this.#knowledge = new Knowledge(field.grid, mineCount, new Effort(Infinity));
    this.#knowledge.settle(start, SAFE);
    this.follow([...this.#knowledge.known.keys()]);
  }

  /** Takes in the squares that an action has changed. */
  follow(change: Change): void {
    for (const square of change) {
      if (!this.#field.isOpen(square)) continue;
      const symbol = this.#field.symbol(square);
      if (symbol !== '*') this.#knowledge.raise(square, +symbol);
      this.#knowledge.settle(square, symbol === '*' ? MINE : OPEN);
    }
  }

  /** Whether one number or two prove all these squares safe. */
  seesAsSafe(squares: Square[]): boolean {
    finish(this.#knowledge.deduce(SAFE));
    const { known, minesLeft } = this.#knowledge;
    return squares.every((square) => (known[square] ? known[square] !== MINE : !minesLeft));
  }

  /** Judges a move that would open `targets`. It changes nothing. */
  *rule(targets: Square[], random: Random): Work<Ruling> {
    if (this.seesAsSafe(targets)) return { kind: 'certain' };
    if (targets.some((square) => this.#knowledge.known[square] === MINE)) return { kind: 'doomed' };
    // The start was safe, and to move the mines now would deal another board in its name.
    if (!this.#field.moves) return { kind: this.#field.isMine(targets[0]) ? 'needless' : 'lucky' };
    try {
      return yield* this.#ruleByCounting(targets, random);
    } catch (error) {
      if (!isPastLimit(error)) throw error;
      return { kind: 'unjudged' };
    }
  }

  *#ruleByCounting(targets: Square[], random: Random): Work<Ruling> {
    const field = this.#field;
    const seen = field.board(false);
    const board = field.isOpen(this.#start) ? seen : withSymbols(seen, [this.#start], () => '!');
    const chances = yield* this.#count(board);
    const uncertain = targets.filter((square) => chances[square]);
    if (!uncertain.length) return { kind: 'certain' };
    if (uncertain.some((square) => chances[square] === 1)) return { kind: 'doomed' };
    const hits = uncertain.some((square) => field.isMine(square));
    if (chances.some((chance, square) => !chance && !field.isOpen(square))) {
      if (hits) return { kind: 'needless' };
      return { kind: 'needless', mines: yield* this.#drawWithHit(board, uncertain, random) };
    }
    if (!hits) return { kind: 'spared' };
    const mines = yield* this.#drawWithoutHit(board, uncertain, random);
    return { kind: mines ? 'spared' : 'doomed', mines };
  }

  *#count(board: readonly string[]): Work<Float64Array> {
    const knowledge = yield* seenOn(board, this.#mineCount);
    try {
      yield* knowledge.deduce(SAFE);
      return yield* countChances(knowledge);
    } finally {
      this.steps += knowledge.effort.steps;
    }
  }

  /** The layouts with a hit fall into groups, by which of the squares holds the first mine. */
  *#drawWithHit(board: readonly string[], squares: Square[], random: Random): Work<Uint8Array> {
    const withFirstMine = (first: number, symbol = 'X'): string[] =>
      withSymbols(board, squares.slice(0, first + 1), (at) =>
        at === squares[first] ? symbol : '!',
      );
    const shares: number[] = [];
    for (let first = 0, noneYet = 1; first < squares.length && noneYet; first++) {
      const chances = yield* mineChances(withFirstMine(first, '.'), this.#mineCount);
      shares.push(Math.log(noneYet * chances[squares[first]]));
      noneYet *= 1 - chances[squares[first]];
    }
    return yield* drawLayout(withFirstMine(drawWeighted(shares, random)), this.#mineCount, random);
  }

  /** Undefined if no layout leaves all the squares safe. */
  *#drawWithoutHit(
    board: readonly string[],
    squares: Square[],
    random: Random,
  ): Work<Uint8Array | undefined> {
    try {
      return yield* drawLayout(
        withSymbols(board, squares, () => '!'),
        this.#mineCount,
        random,
      );
    } catch (error) {
      if (!(error instanceof Refusal) || isPastLimit(error)) throw error;
    }
  }
}
