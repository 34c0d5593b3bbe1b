/* Numbered and daily deals rest on every draw that is made here. Checksums pin them. */
import { inRandomOrder, seededRandom, type Random } from '../random.js';
import { finish } from '../work.js';
import { pileOf, type Pair, type Pile, type Place } from './pile.js';
import { solve, type Pairing } from './solver.js';
import { FLAT_KINDS, fourOf, KINDS, laidOut, lettersOn, without, type Board } from './tiles.js';

/** The limit of one search. A built-in layout takes about a tenth of it at worst. */
const MOST_TRIES = 2000;

/** A board, and a way to win it. */
export interface Deal {
  board: Board;
  pairing: Pairing;
}

/** The same tiles on the same places, every order as likely as the next. */
export function mixed(board: Board, random: Random): Board {
  return laidOut(board, inRandomOrder(lettersOn(board), random));
}

/** Every two of the places, in their order; those that touch on the screen come last. */
function* movesAmong({ spots }: Pile, places: Place[]): Generator<Pair> {
  const touch = (a: Place, b: Place): boolean =>
    Math.abs(spots[a].row - spots[b].row) <= 1 && Math.abs(spots[a].column - spots[b].column) <= 1;
  for (const touching of [false, true]) {
    for (const [at, first] of places.entries()) {
      for (const second of places.slice(at + 1))
        if (touch(first, second) === touching) yield [first, second];
    }
  }
}

/**
 * Moves that clear the places, whatever lies on them, with the free ones tried in this `order`. Null if
 * none do, and undefined if the search gives up. On most shapes only the last few tiles can stick.
 */
function clearingMoves(
  pile: Pile,
  start: Board,
  order: (free: Place[]) => Place[],
): Pair[] | null | undefined {
  const stuck = new Set<Board>();
  let tries = 0;
  const from = (board: Board): Pair[] | null | undefined => {
    if (!/\w/.test(board)) return [];
    if (++tries > MOST_TRIES) return undefined;
    if (stuck.has(board)) return null;
    for (const move of movesAmong(pile, order(pile.freePlaces(board)))) {
      const rest = from(without(board, move));
      if (rest !== null) return rest && [move, ...rest];
    }
    stuck.add(board);
    return null;
  };
  return from(start);
}

/** Highest tiles first, which sticks least. It draws nothing, so it serves every deal if it serves one. */
export const sureMoves = (
  pile: Pile,
  board = 'a'.repeat(pile.spots.length),
): Pair[] | null | undefined => clearingMoves(pile, board, (free) => free.reverse());

/** The same tiles on the same places, with a pair where each of such moves was made. */
export function builtToWin(pile: Pile, board: Board, random: Random): Deal | null {
  const moves =
    clearingMoves(pile, board, (free) => inRandomOrder(free, random)) ?? sureMoves(pile, board);
  if (!moves) return null;
  // In the order of their letters, the tiles of a kind stand together.
  const letters = lettersOn(board).sort();
  const pairs = inRandomOrder([...moves.keys()], random);
  const built = [...board];
  const pairing = built.map(() => -1);
  moves.forEach((move, turn) =>
    move.forEach((place, side) => {
      built[place] = letters[2 * pairs[turn] + side];
      pairing[place] = turn;
    }),
  );
  return { board: built.join(''), pairing };
}

/** The first winnable board in a series. The search is exact, so no change to it can change a deal. */
function flatDeal(random: Random): Deal {
  const sorted = Array.from({ length: FLAT_KINDS }, (_, kind) => fourOf(kind)[0])
    .join('')
    .repeat(4);
  for (;;) {
    const board = mixed(sorted, random);
    const pairing = finish(solve(pileOf('flat'), board));
    if (typeof pairing !== 'string') return { board, pairing };
  }
}

/** The deal of a number, or of a date given as YYYY-MM-DD. */
export function deal(layout: string, name: number | string): Deal {
  const seeds = `${name}`.split('-').map(Number);
  if (layout === 'flat') return flatDeal(seededRandom(...seeds));
  // Deciding a pile can take very long, so these are built to win instead.
  const random = seededRandom(...[...layout].map((letter) => letter.charCodeAt(0)), ...seeds);
  const pile = pileOf(layout);
  const { length } = pile.spots;
  const fours = inRandomOrder([...Array(KINDS).keys()], random).map(fourOf);
  const pair = length % 4 ? fours.pop()!.slice(2) : '';
  // A large pile takes the faces more than once.
  return builtToWin(pile, pair.padEnd(length, fours.join('')), random)!;
}
