/*
 * Proves a square by supposing the opposite, and following that until some number cannot be met.
 *
 * Each link reads one number, or two. Of all links that the suppositions so far allow, those that
 * lean on the fewest others are taken first, so the first clash that comes up has a short chain.
 * Where no number clashes, the count of mines may. Links that its sum can do without are dropped.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { MINE, type Clue } from '../knowledge.js';
import { premisesAmong, type Deduction, type Link, type Premises } from './deduction.js';
import type { Scene } from './scene.js';
import { sumOf } from './sum.js';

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

/** What a clue still says, given the suppositions. */
function restOf({ number, squares, mines }: Clue, supposed: Map<Square, Supposed>): Clue {
  return {
    number,
    squares: squares.filter((at) => !supposed.has(at)),
    mines: mines - squares.filter((at) => supposed.get(at)?.isMine).length,
  };
}

const canBeMet = ({ mines, squares }: Clue): boolean => mines >= 0 && mines <= squares.length;

class Supposition {
  #supposed = new Map<Square, Supposed>();
  #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  *refute(square: Square, isMine: boolean): Work<Link[] | undefined> {
    const { effort } = this.#scene.knowledge;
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

  /** Goes on from a `refute` that has found no clash. */
  *refuteByCount(): Work<Link[] | undefined> {
    let chains = [...new Set([...this.#supposed.values()].map(({ chain }) => chain))].slice(1);
    let links = yield* this.#miscount(chains);
    if (!links) return undefined;
    for (const chain of chains.toReversed()) {
      const fewer = chains.filter((other) => !other.includes(chain.at(-1)!));
      const shorter: Link[] | undefined = yield* this.#miscount(fewer);
      if (shorter) [chains, links] = [fewer, shorter];
    }
    return links.length > MOST_LINKS ? undefined : links;
  }

  /** The premises of a chain that hold whatever is supposed. */
  factsIn(chain: Link[]): Premises {
    const facts = (key: keyof Premises): Square[] => [
      ...new Set(chain.flatMap((link) => link[key]).filter((at) => !this.#supposed.has(at))),
    ];
    return { knownMines: facts('knownMines'), knownSafe: facts('knownSafe') };
  }

  /** The links that end these chains and then a sum, if that clashes with the mines left. */
  *#miscount(chains: Link[][]): Work<Link[] | undefined> {
    const { knowledge, symbols, clues } = this.#scene;
    const links = chains.map((chain) => chain.at(-1)!);
    const found = links.flatMap(({ squares }) => squares);
    const supposed = new Map(
      [...this.#supposed].filter(([at, { chain }]) => !chain.length || found.includes(at)),
    );
    const those = (isMine: boolean): Square[] =>
      [...supposed.keys()].filter((at) => supposed.get(at)!.isMine === isMine);
    const rest = {
      clues: clues.map((clue) => restOf(clue, supposed)).filter(canBeMet),
      minesLeft: knowledge.minesLeft - those(true).length,
      unknownLeft: knowledge.unknownLeft - supposed.size,
    };
    for (const argument of ['overTotal', 'underTotal'] as const) {
      const { spare, ...sum } = yield* sumOf(rest, argument === 'overTotal', knowledge.effort);
      if (spare >= 0) continue;
      const facts = premisesAmong([...knowledge.known.keys()], knowledge, symbols);
      const knownMines = [...facts.knownMines, ...those(true)];
      const knownSafe = [...facts.knownSafe, ...those(false)];
      return [...links, { argument, kind: 'clash', squares: [], ...sum, knownMines, knownSafe }];
    }
  }

  #isOpenQuestion(square: Square): boolean {
    return !this.#scene.knowledge.known[square] && !this.#supposed.has(square);
  }

  #chainTo(link: Link): Link[] {
    const premises = [...link.knownMines, ...link.knownSafe];
    return [...new Set(premises.flatMap((at) => this.#supposed.get(at)?.chain ?? [])), link];
  }

  #premisesOf(...numbers: Square[]): Premises {
    const { grid, known } = this.#scene.knowledge;
    const settled = [...new Set(numbers.flatMap((number) => grid.neighbours(number)))].filter(
      (at) => '.F'.includes(this.#scene.symbols[at]) && !this.#isOpenQuestion(at),
    );
    const isMine = (at: Square): boolean => known[at] === MINE || !!this.#supposed.get(at)?.isMine;
    return { knownMines: settled.filter(isMine), knownSafe: settled.filter((at) => !isMine(at)) };
  }

  *#links(): Generator<Link> {
    const cluesOn = (squares: Square[]): Set<Clue> =>
      new Set(squares.flatMap((at) => this.#scene.index.get(at) ?? []));
    const isUndecided = ({ mines, squares }: Clue): boolean => mines > 0 && mines < squares.length;
    for (const clue of cluesOn([...this.#supposed.keys()])) {
      const rest = restOf(clue, this.#supposed);
      if (!isUndecided(rest)) {
        if (rest.mines || rest.squares.length) yield this.#byOne(rest);
        continue;
      }
      const partners = [...cluesOn(rest.squares)].filter((other) => other !== clue);
      for (const other of partners
        .map((each) => restOf(each, this.#supposed))
        .filter(isUndecided)) {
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
  scene: Scene,
  mayCount?: boolean,
): Work<Deduction | undefined> {
  const supposition = new Supposition(scene);
  const links =
    (yield* supposition.refute(square, kind === 'safe')) ??
    (mayCount && (yield* supposition.refuteByCount()));
  if (!links) return undefined;
  const numbers = [...new Set(links.flatMap((link) => link.numbers))];
  const premises = supposition.factsIn(links);
  return { argument: 'suppose', kind, squares: [square], numbers, links, ...premises };
}
