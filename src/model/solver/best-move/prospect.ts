import type { Square } from '../../board/grid.js';
import type { Effort } from '../effort.js';
import { boxChances, choose, layBoxes, zeros, type Part } from './boxes.js';
import type { Demand } from './survey.js';

/** A position that play may come to. It has at most 1000 squares, so that its counts fit a float. */
export interface Prospect {
  parts: Part[];
  /** How many squares are in no part. */
  inland: number;
  mines: number;
}

export interface Count {
  layouts: number;
  /** For each part, the chance of a mine on a square of each box. */
  chances: number[][];
  inlandChance: number;
}

const holds = ({ boxes }: Part, square: Square): boolean =>
  boxes.some(({ squares }) => squares.includes(square));

/** Joins the parts by the mine total. With `layoutsOnly`, `chances` stays empty. */
export function count(
  { parts, inland, mines }: Prospect,
  effort: Effort,
  layoutsOnly = false,
): Count {
  // For the first so many parts, the ways to hold each count of mines above their least.
  const leading = [[1]];
  const leasts: number[] = [];
  for (const { ends, before } of parts) {
    const totals = ends.map((end) => end.mines);
    const least = Math.min(...totals);
    const earlier = leading[leasts.push(least) - 1];
    const ways = zeros(earlier.length + Math.max(...totals) - least);
    for (const end of ends) {
      for (let extra = 0; extra < earlier.length; extra++) {
        ways[extra + end.mines - least] += earlier[extra] * before[end.junction];
      }
    }
    leading.push(ways);
    mines -= least;
    effort.steps += 10 + ((ends.length * earlier.length) >> 2);
  }

  let layouts = 0;
  let inlandMines = 0;
  let inlandWays = 0;
  let trailing = leading[parts.length].map((ways, extra) => {
    const left = mines - extra;
    inlandWays = inlandWays ? (inlandWays * (left + 1)) / (inland - left) : choose(inland, left);
    layouts += ways * inlandWays;
    inlandMines += ways * inlandWays * left;
    return inlandWays;
  });

  const chances: number[][] = [];
  for (let place = parts.length; layouts && !layoutsOnly && place--;) {
    const { ends, before, links } = parts[place];
    const earlier = leading[place];
    const later = trailing;
    const ways = zeros(earlier.length);
    const onward = ends.map((end) => {
      let sum = 0;
      for (let extra = 0; extra < earlier.length; extra++) {
        const rest = later[extra + end.mines - leasts[place]];
        sum += earlier[extra] * rest;
        ways[extra] += before[end.junction] * rest;
      }
      return sum;
    });
    chances[place] = boxChances(parts[place], onward);
    trailing = ways;
    effort.steps += 15 + (links.length >> 4);
  }
  return { layouts, chances, inlandChance: inland ? inlandMines / layouts / inland : 1 };
}

/**
 * What the position becomes if more demands hold and a square is `opened`, for each count of mines
 * on `watched`. The list has gaps, and is null if the position is too intricate.
 */
export function suppose(
  { parts, inland, mines }: Prospect,
  demands: Demand[],
  effort: Effort,
  watched: Square[] = [],
  opened?: Square,
): Prospect[] | null {
  const named = new Set([...demands.flatMap(({ squares }) => squares), ...watched]);
  if (opened !== undefined) named.add(opened);
  const touched = new Set<Part>();
  for (const square of named) {
    const part = parts.find((other) => holds(other, square));
    if (part) touched.add(part);
    else inland--;
  }
  const joined = [...touched]
    .flatMap((part) => part.demands)
    .map(({ squares, mines }) => ({ squares: squares.filter((other) => other !== opened), mines }));
  effort.steps += 30 + 10 * parts.length;
  const others = parts.filter((part) => !touched.has(part));
  const laid = layBoxes([...demands, ...joined], watched, effort);
  return laid && laid.map((part) => ({ parts: [part, ...others], inland, mines }));
}
