/*
 * Best play, exactly, where all layouts can be listed.
 *
 * A position is the set of layouts that still fit, and its value is how many of them best play
 * wins. Opening a square loses those with a mine on it and splits the rest by the number shown.
 * - A safe square costs nothing, so if one splits the set, no other move is tried.
 * - A square that shows the same number whenever it is safe is dead: to play on as if it had been
 *   opened wins no less. If all squares are dead, just one layout can be won.
 * - A guess wins no more layouts than it survives. So guesses are tried safest first, and each is
 *   dropped as soon as it cannot beat the best so far.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import type { Effort } from '../effort.js';
import { listLayouts, MINED, numbersShown } from './layouts.js';
import type { Region, Survey } from './survey.js';

export interface EndgameLimits {
  layouts: number;
  steps: number;
  /** Makes the search narrow: it tries just so many squares for a guess, and is not exact. */
  width?: number;
}

/** A square that is not dead: what it shows in each layout, and how many of a set it survives. */
interface Move {
  shows: Uint8Array;
  survives: number;
}

interface Result {
  layouts: number[];
  wins: number;
  /** Without it, `wins` is only an upper bound. */
  isExact: boolean;
  best?: Move;
}

const MOST_SQUARES = 100;
/** A narrow search tries this many times as many squares for its first guess. */
const FIRST_GUESSES = 3;

function liveMoves(layouts: number[], earlier: Move[]): Move[] {
  const moves: Move[] = [];
  for (const { shows } of earlier) {
    let seen = 0;
    let survives = layouts.length;
    for (let index = 0; index < layouts.length; index++) {
      const bit = 1 << shows[layouts[index]];
      seen |= bit;
      survives -= bit >> MINED;
    }
    seen &= ~(1 << MINED);
    if (seen & (seen - 1)) moves.push({ shows, survives });
  }
  return moves.sort((a, b) => b.survives - a.survives);
}

function split(layouts: number[], { shows }: Move): number[][] {
  const byNumber: number[][] = [];
  const groups: number[][] = [];
  for (const layout of layouts) {
    const number = shows[layout];
    if (number === MINED) continue;
    if (byNumber[number]) byNumber[number].push(layout);
    else groups.push((byNumber[number] = [layout]));
  }
  return groups;
}

/** Searches the whole set of layouts. Null past the limit of steps. */
function* search(
  layouts: number[],
  moves: Move[],
  { steps, width = Infinity }: EndgameLimits,
  effort: Effort,
): Work<Result | null> {
  const lastStep = effort.steps + steps;
  /** By a hash of the set. A result holds its set, so a clash does no harm. */
  const results = new Map<number, Result>();

  /** The result is exact if it wins more than `toBeat`, and worthless past `lastStep`. */
  function* solve(layouts: number[], earlier: Move[], toBeat: number, tries: number): Work<Result> {
    let hash = 0;
    for (const layout of layouts) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + layout + 1;
    hash >>= 1;
    const known = results.get(hash);
    if (
      known?.layouts.length === layouts.length &&
      (known.isExact || known.wins <= toBeat) &&
      known.layouts.every((layout, index) => layout === layouts[index])
    ) {
      return known;
    }
    if (effort.spend(8 + ((earlier.length * (layouts.length + 8)) >> 4))) yield effort.progress;
    const moves = liveMoves(layouts, earlier);
    let wins = Math.max(toBeat, 1);
    let best: Move | undefined;
    for (const move of moves) {
      let bound = move.survives;
      if (bound <= wins || !tries-- || effort.steps > lastStep) break;
      effort.steps += 4 + (layouts.length >> 2);
      for (const group of split(layouts, move)) {
        if (group.length < 2) continue;
        bound -= group.length;
        bound += (yield* solve(group, moves, wins - bound, width)).wins;
        if (bound <= wins) break;
      }
      if (bound > wins) [wins, best] = [bound, move];
      if (move.survives === layouts.length) break;
    }
    // The copy has no spare room, so less is kept for the collector to move.
    const result = { layouts: layouts.slice(), wins, best, isExact: !!best || wins === 1 };
    results.set(hash, result);
    return result;
  }

  const result = yield* solve(layouts, moves, 0, FIRST_GUESSES * width);
  return effort.steps > lastStep ? null : result;
}

/**
 * The chance of clearing a region with best play, and the square to open unless any will do.
 * Null past a limit. No undecided square outside the region may touch it.
 */
export function* solveEndgame(
  { grid, safe, effort }: Survey,
  region: Region,
  limits: EndgameLimits,
): Work<{ square?: Square; winChance: number } | null> {
  if (region.squares.length > MOST_SQUARES) return null;
  const layouts = yield* listLayouts(region, limits.layouts, effort);
  if (!layouts) return null;
  const touching = new Set(region.squares.flatMap((square) => grid.neighbours(square)));
  const squares = [...safe.filter((square) => touching.has(square)), ...region.squares];
  const shown = yield* numbersShown(grid, squares, layouts, effort);
  const moves = shown.map((shows) => ({ shows, survives: 0 }));
  const result = yield* search([...layouts.keys()], moves, limits, effort);
  if (!result) return null;
  const { wins, best } = result;
  return { square: best && squares[shown.indexOf(best.shows)], winChance: wins / layouts.length };
}
