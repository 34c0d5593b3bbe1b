import { seededRandom } from '../random.js';
import { Referee, type Ruling } from '../solver/referee.js';
import { finish, type Work } from '../work.js';
import type { Change, Field } from '../board/field.js';
import type { Square } from '../board/grid.js';
import { layoutOf, minesOf, type Layout } from '../board/layout.js';
import type { ActionKind } from '../board/action.js';
import type { Setup } from './setup.js';

/** Plays on a field under fair guesses: the referee judges each move, and may move the mines. */
export class FairPlay {
  /** Where the mines lie now, once they have moved. */
  movedLayout?: Layout;
  lastRuling?: Ruling['kind'];

  #field: Field;
  #referee: Referee;
  #seed: number;
  /** The ruling on a move that is not yet made. */
  #next?: { targets: string; ruling: Ruling };

  /** The setup has the first layout, which seeds the draws. */
  constructor(field: Field, { layout, mines, first }: Setup, movedLayout?: Layout) {
    this.movedLayout = movedLayout;
    this.#field = field;
    this.#referee = new Referee(field, mines, first!);
    this.#seed = minesOf(layout!).reduce((seed, mine) => (Math.imul(seed, 31) + mine) | 0, 1);
  }

  /** The work that this move still needs before it can be made, if any. */
  judging(kind: ActionKind, square: Square): Work<void> | undefined {
    const targets = this.#field.targets(kind, square);
    const isJudged = this.#next?.targets === `${targets}` || this.#referee.seesAsSafe(targets);
    return isJudged ? undefined : this.#judge(targets);
  }

  play(kind: ActionKind, square: Square): Change {
    const field = this.#field;
    const targets = field.targets(kind, square);
    if (!targets.length) return field.play(kind, square);
    if (this.#next?.targets !== `${targets}`) finish(this.#judge(targets));
    const { kind: ruling, mines } = this.#next!.ruling;
    this.lastRuling = ruling;
    this.#next = undefined;
    if (mines) this.movedLayout = layoutOf(field.lay(mines).grid, mines);
    const change = field.play(kind, square);
    this.#referee.follow(change);
    return change;
  }

  *#judge(targets: Square[]): Work<void> {
    const { moves } = this.#field;
    const ruling = yield* this.#referee.rule(targets, seededRandom(this.#seed, moves));
    // A move that was made in the meantime has changed the position.
    if (moves === this.#field.moves) this.#next = { targets: `${targets}`, ruling };
  }
}
