import { keyword } from '../../model/input.js';
import { givenPuzzle, SHAPING } from '../../model/puzzle/given-puzzle.js';
import { Puzzle, type Misfit } from '../../model/puzzle/puzzle.js';
import { goalOf, refuse } from '../../model/puzzle/setup.js';
import { orRefusal, Refusal } from '../../model/refusal.js';
import { finish, once, resultOrRefusal, type Work } from '../../model/work.js';
import { THEMES, type Theme } from '../controls/themes.js';

const NAMES = [...SHAPING, 'puzzle', 'chances', 'theme'] as const;
type Given = Partial<Record<(typeof NAMES)[number], unknown>>;

const areSame = (values: unknown[], others?: unknown[]): boolean =>
  !!others?.every((other, at) => Object.is(other, values[at]));

/** Keeps the puzzle that a host's attributes describe. Bad ones leave the puzzle in play as it is. */
export class PuzzleReader {
  puzzle?: Puzzle;
  /** The position that is asked for, if it is well formed but cannot be played. */
  misfit?: Misfit & { board: readonly string[] };
  theme: Theme = 'auto';
  showsChances = false;
  /** All that is wrong with the attributes. */
  refusals: Refusal[] = [];

  #given?: unknown[];
  #asked?: { given: unknown[]; puzzle: () => Work<Puzzle | Refusal> };

  /** The long work in reading these attributes. Once it is done, they are read at once. */
  *study(host: Given): Work<void> {
    const puzzle = yield* this.#askedBy(host);
    if (puzzle instanceof Puzzle) yield* puzzle.findMisfit();
  }

  /** False if nothing has changed. */
  read(host: Given): boolean {
    const given = NAMES.map((name) => host[name]);
    if (areSame(given, this.#given)) return false;
    [this.#given, this.refusals, this.misfit] = [given, [], undefined];
    this.theme = this.#try(() => keyword('theme', host.theme || 'auto', THEMES)) ?? 'auto';
    this.#try(() => goalOf(host.goal));
    const puzzle = finish(this.#askedBy(host));
    if (puzzle instanceof Refusal) {
      this.refusals.push(puzzle);
      return true;
    }
    const { setup } = puzzle;
    this.showsChances = !!host.chances && setup.mines !== undefined;
    if (host.chances && !this.showsChances) this.refusals.push(refuse('puzzleChances'));
    const misfit = puzzle.misfit(this.showsChances);
    const keyOf = (each?: Puzzle): string => JSON.stringify([each?.setup, each?.goal]);
    if (misfit) {
      this.misfit = { ...misfit, board: setup.position };
      this.refusals.unshift(misfit.refusal);
    } else if (host.puzzle || keyOf(puzzle) !== keyOf(this.puzzle)) this.puzzle = puzzle;
    return true;
  }

  *#askedBy(host: Given): Work<Puzzle | Refusal> {
    if (host.puzzle instanceof Puzzle) return host.puzzle;
    const given = SHAPING.map((name) => host[name]);
    if (!areSame(given, this.#asked?.given)) {
      // The work may go on after the host has changed.
      const values = Object.fromEntries(SHAPING.map((name) => [name, host[name]]));
      this.#asked = { given, puzzle: once(resultOrRefusal(givenPuzzle(values, Date.now()))) };
    }
    return yield* this.#asked!.puzzle();
  }

  #try<Value>(read: () => Value): Value | undefined {
    const value = orRefusal(read);
    if (!(value instanceof Refusal)) return value;
    this.refusals.push(value);
  }
}
