import { keyword } from '../../model/input.js';
import { Puzzle, type Misfit } from '../../model/puzzle/puzzle.js';
import { goalOf, puzzleSetup, refuse } from '../../model/puzzle/setup.js';
import { orRefusal, Refusal } from '../../model/refusal.js';
import { THEMES, type Theme } from '../controls/themes.js';

const NAMES = ['position', 'mines', 'layout', 'goal', 'readonly', 'chances', 'theme'] as const;
type Given = Partial<Record<(typeof NAMES)[number], unknown>>;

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

  /** False if nothing has changed. */
  read(host: Given): boolean {
    const given = NAMES.map((name) => host[name]);
    if (this.#given?.every((value, at) => Object.is(value, given[at]))) return false;
    [this.#given, this.refusals, this.misfit] = [given, [], undefined];
    this.theme = this.#try(() => keyword('theme', host.theme || 'auto', THEMES)) ?? 'auto';
    const goal = this.#try(() => goalOf(host.goal)) ?? 'all';
    const setup = this.#try(() => puzzleSetup(host));
    if (!setup) return true;
    this.showsChances = !!host.chances && setup.mines !== undefined;
    if (host.chances && !this.showsChances) this.refusals.push(refuse('puzzleChances'));
    const puzzle = new Puzzle(setup, host.readonly ? undefined : goal);
    const misfit = puzzle.misfit(this.showsChances);
    const keyOf = (each?: Puzzle): string => JSON.stringify([each?.setup, each?.goal]);
    if (misfit) {
      this.misfit = { ...misfit, board: setup.position };
      this.refusals.unshift(misfit.refusal);
    } else if (keyOf(puzzle) !== keyOf(this.puzzle)) this.puzzle = puzzle;
    return true;
  }

  restart(): void {
    this.puzzle &&= new Puzzle(this.puzzle.setup, this.puzzle.goal);
  }

  #try<Value>(read: () => Value): Value | undefined {
    const value = orRefusal(read);
    if (!(value instanceof Refusal)) return value;
    this.refusals.push(value);
  }
}
