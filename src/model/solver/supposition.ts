/*
 * Proves a square by supposing the opposite, and following that until some number cannot be met.
 *
 * Each link reads one number, or two. Of all links that the suppositions so far allow, those that
 * lean on the fewest others are taken first, so the first clash that comes up has a short chain.
 */
import type { Square } from '../board/grid.js';
import type { Work } from '../work.js';
import type { ClueIndex } from './frontier.js';
import { MINE, type Clue, type Knowledge } from './knowledge.js';
import type { Deduction, Link, Premises } from './teaching/deduction.js';

/** A longer chain is harder to follow than the numbers by themselves. */
export const MOST_LINKS = 8;
/** A link of two numbers is a little harder than a link of one. */
const COST_OF_A_PAIR = 0.4;

/** What a square is supposed to be, and the links that lead to that. */
interface Supposed {
  isMine: boolean;
  chain: Link[];
}

const costOf = (chain: Link[]): number =>
  chain.reduce((sum, { shared }) => sum + 1 + (shared ? COST_OF_A_PAIR : 0), 0);

class Supposition {
  #supposed = new Map<Square, Supposed>();
  #index: ClueIndex;
  #knowledge: Knowledge;
  #symbols: string;

  constructor(index: ClueIndex, knowledge: Knowledge, symbols: string) {
    this.#index = index;
    this.#knowledge = knowledge;
    this.#symbols = symbols;
  }

  *refute(square: Square, isMine: boolean): Work<Link[] | undefined> {
    const { effort } = this.#knowledge;
    this.#supposed.set(square, { isMine, chain: [] });
    for (;;) {
      const chains = [...this.#links()]
        .map((link) => this.#chainTo(link))
        .filter(({ length }) => length <= MOST_LINKS);
      if (effort.spend(100 * this.#supposed.size)) yield effort.progress;
      if (!chains.length) return undefined;
      const lowest = Math.min(...chains.map(costOf));
      for (const chain of chains.filter((each) => costOf(each) === lowest)) {
        const { kind, squares } = chain.at(-1)!;
        if (kind === 'clash') return chain;
        for (const each of squares.filter((at) => this.#isOpenQuestion(at))) {
          this.#supposed.set(each, { isMine: kind === 'mine', chain });
        }
      }
    }
  }

  /** The premises of a chain that hold whatever is supposed. */
  factsIn(chain: Link[]): Premises {
    const facts = (key: keyof Premises): Square[] => [
      ...new Set(chain.flatMap((link) => link[key]).filter((at) => !this.#supposed.has(at))),
    ];
    return { knownMines: facts('knownMines'), knownSafe: facts('knownSafe') };
  }

  #isOpenQuestion(square: Square): boolean {
    return !this.#knowledge.known[square] && !this.#supposed.has(square);
  }

  #chainTo(link: Link): Link[] {
    const premises = [...link.knownMines, ...link.knownSafe];
    return [...new Set(premises.flatMap((at) => this.#supposed.get(at)?.chain ?? [])), link];
  }

  /** What a clue still says, given the suppositions. */
  #restOf({ number, squares, mines }: Clue): Clue {
    return {
      number,
      squares: squares.filter((at) => !this.#supposed.has(at)),
      mines: mines - squares.filter((at) => this.#supposed.get(at)?.isMine).length,
    };
  }

  #premisesOf(...numbers: Square[]): Premises {
    const { grid, known } = this.#knowledge;
    const settled = [...new Set(numbers.flatMap((number) => grid.neighbours(number)))].filter(
      (at) => '.F'.includes(this.#symbols[at]) && !this.#isOpenQuestion(at),
    );
    const isMine = (at: Square): boolean => known[at] === MINE || !!this.#supposed.get(at)?.isMine;
    return { knownMines: settled.filter(isMine), knownSafe: settled.filter((at) => !isMine(at)) };
  }

  *#links(): Generator<Link> {
    const cluesOn = (squares: Square[]): Set<Clue> =>
      new Set(squares.flatMap((at) => this.#index.get(at) ?? []));
    const isUndecided = ({ mines, squares }: Clue): boolean => mines > 0 && mines < squares.length;
    for (const clue of cluesOn([...this.#supposed.keys()])) {
      const rest = this.#restOf(clue);
      if (!isUndecided(rest)) {
        if (rest.mines || rest.squares.length) yield this.#byOne(rest);
        continue;
      }
      const partners = [...cluesOn(rest.squares)].filter((other) => other !== clue);
      for (const other of partners.map((each) => this.#restOf(each)).filter(isUndecided)) {
        yield* this.#byTwo(rest, other);
        yield* this.#byTwo(other, rest);
      }
    }
  }

  /** It leans only on the mines, or only on the safe squares, which keeps its chain short. */
  #byOne({ number, squares, mines }: Clue): Link {
    const { knownMines, knownSafe } = this.#premisesOf(number);
    const onMines = { numbers: [number], knownMines, knownSafe: [] };
    const onSafe = { numbers: [number], knownMines: [], knownSafe };
    if (mines < 0) return { ...onMines, argument: 'tooMany', kind: 'clash', squares: [] };
    if (mines > squares.length)
      return { ...onSafe, argument: 'tooFew', kind: 'clash', squares: [] };
    return mines
      ? { ...onSafe, argument: 'short', kind: 'mine', squares: [...squares, ...knownMines] }
      : { ...onMines, argument: 'full', kind: 'safe', squares: [...squares, ...knownSafe] };
  }

  *#byTwo(first: Clue, second: Clue): Generator<Link> {
    const shared = first.squares.filter((at) => second.squares.includes(at));
    const [own, theirs] = [first, second].map(({ squares }) =>
      squares.filter((at) => !shared.includes(at)),
    );
    const surplus = first.mines - second.mines;
    if (surplus < own.length) return;
    const numbers = [first.number, second.number];
    const needs = [first.mines, second.mines];
    const link = { numbers, needs, shared, ...this.#premisesOf(...numbers) };
    if (surplus > own.length) yield { ...link, argument: 'tooTight', kind: 'clash', squares: [] };
    else if (surplus) yield { ...link, argument: 'surplus', kind: 'mine', squares: own };
    else if (theirs.length) yield { ...link, argument: 'shared', kind: 'safe', squares: theirs };
  }
}

/** The step that spells out why a square is of this `kind`, if few enough links do. */
export function* proveBySupposing(
  square: Square,
  kind: Deduction['kind'],
  ...board: ConstructorParameters<typeof Supposition>
): Work<Deduction | undefined> {
  const supposition = new Supposition(...board);
  const links = yield* supposition.refute(square, kind === 'safe');
  if (!links) return undefined;
  const numbers = [...new Set(links.flatMap((link) => link.numbers))];
  const premises = supposition.factsIn(links);
  return { argument: 'suppose', kind, squares: [square], numbers, links, ...premises };
}
