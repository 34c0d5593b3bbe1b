import { seededRandom, type Random } from '../random.js';
import { winningPairing } from './solver.js';
import { freePlaces, laidOut, lettersOn, SORTED_BOARD, without, type Board } from './tiles.js';

/** Late in a game, a few long rows may be winnable in only one order out of millions. */
const SHUFFLE_TRIES = 12;

/** Takes a random item out of the list. */
function draw<Item>(items: Item[], random: Random): Item {
  return items.splice(random(items.length), 1)[0];
}

/** The same tiles on the same places, every order as likely as the next. */
export function mixed(board: Board, random: Random): Board {
  const letters = lettersOn(board);
  return laidOut(
    board,
    lettersOn(board).map(() => draw(letters, random)),
  );
}

/**
 * Plays the shape out by random moves, and puts a pair where each move was made. This cannot stick:
 * two or more tiles always have two or more ends.
 */
export function builtToWin(board: Board, random: Random): Board {
  const pairs = lettersOn(board)
    .sort()
    .filter((_, index) => index % 2);
  const built = [...board];
  while (pairs.length) {
    const free = freePlaces(board);
    const move = [draw(free, random), draw(free, random)];
    built[move[0]] = built[move[1]] = draw(pairs, random);
    board = without(board, move);
  }
  return built.join('');
}

/**
 * The first winnable board in the series that the number seeds, so any winnable board is as likely
 * as another. The solver is exact, so no change to it can change a deal.
 */
export function deal(game: number): Board {
  const random = seededRandom(game);
  for (;;) {
    const board = mixed(SORTED_BOARD, random);
    if (winningPairing(board)) return board;
  }
}

/** The same tiles on the same places, in an order that can be won. There always is one. */
export function shuffled(board: Board, random: Random): Board {
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const candidate = mixed(board, random);
    if (candidate !== board && winningPairing(candidate)) return candidate;
  }
  return builtToWin(board, random);
}
