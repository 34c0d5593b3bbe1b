import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import type { Effort } from '../effort.js';
import { count, suppose, type Count, type Prospect } from './prospect.js';
import { rounded, type Survey } from './survey.js';
import { worth, type Lead } from './worth.js';

const INLAND = -1;
/** Rarer numbers, and positions with more safe squares, are not worth a deeper look. */
const RARE = 0.03;
const MOST_SAFE = 4;
const GUESSES_TRIED = 3;
/** A rare number rules out more layouts, which is worth a little by itself. */
const SURPRISE = 0.008;

const promise = ({ chance, noMines }: Lead): number => (1 - chance) * (9 + noMines);

/** The most promising safe square or, with none, a few guesses. */
function worthTrying(leads: Lead[]): Lead[] {
  const safe = leads.filter(({ chance }) => !chance);
  if (safe.length > MOST_SAFE) return [];
  return (safe.length ? safe : leads)
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, safe.length ? 1 : GUESSES_TRIED);
}

/** Weighs a move by the positions that it may lead to. */
export class Foresight {
  /** The undecided neighbours of each undecided square. */
  readonly around = new Map<Square, Square[]>();

  /** Of the position in hand: 0 for a square that is decided or opened, else `INLAND` or a chance. */
  #chances: Float64Array;
  #corners: Square[];
  #effort: Effort;

  constructor({ grid, squares, corners, effort }: Survey) {
    this.#effort = effort;
    const chances = (this.#chances = new Float64Array(grid.squares));
    for (const square of squares) chances[square] = INLAND;
    for (const square of squares) {
      this.around.set(
        square,
        grid.neighbours(square).filter((near) => chances[near]),
      );
    }
    this.#corners = [...new Set(corners)];
  }

  /**
   * The mean worth of the position after a square proves safe, with `depth` more moves tried, and
   * how many numbers the square may show. Both are 0 if the position is too intricate.
   */
  *afterOpening(
    prospect: Prospect,
    opened: Square,
    depth: number,
  ): Work<{ mean: number; numbers: number }> {
    const effort = this.#effort;
    const watched = this.around.get(opened)!.filter((near) => this.#chances[near]);
    const outcomes: [Prospect, Count][] = [];
    let layouts = 0;
    for (const next of suppose(prospect, [], effort, watched, opened) ?? []) {
      if (effort.spend(1)) yield effort.progress;
      const counted = next && count(next, effort);
      if (!counted?.layouts) continue;
      outcomes.push([next, counted]);
      layouts += counted.layouts;
    }
    let mean = 0;
    this.#chances[opened] = 0;
    for (const [next, counted] of outcomes) {
      const share = counted.layouts / layouts;
      const leads = this.#leads(next, counted);
      if (effort.spend(20 + 4 * leads.length)) yield effort.progress;
      let best = 0;
      for (const { square, chance } of depth && share > RARE ? worthTrying(leads) : []) {
        if (1 - chance <= best) continue;
        const later = yield* this.afterOpening(next, square, depth - 1);
        best = Math.max(best, (1 - chance) * later.mean);
      }
      mean += share ** (1 - SURPRISE) * (best || worth(leads));
    }
    this.#chances[opened] = INLAND;
    return { mean, numbers: outcomes.length };
  }

  /** The squares next to numbers and in the corners that are no worse than a coin toss. */
  #leads({ parts }: Prospect, counted: Count): Lead[] {
    const chances = this.#chances;
    const squares: Square[] = [];
    parts.forEach(({ boxes }, part) => {
      boxes.forEach((box, place) => {
        for (const square of box.squares) {
          chances[square] = rounded(counted.chances[part][place]);
          squares.push(square);
        }
      });
    });
    for (const corner of this.#corners) if (chances[corner] === INLAND) squares.push(corner);
    const inlandChance = rounded(counted.inlandChance);
    const leads: Lead[] = [];
    for (const square of squares) {
      const chance = chances[square] === INLAND ? inlandChance : chances[square];
      if (chance > 0.5) continue;
      const lead = { square, chance, noMines: 1, allMines: 1, frontier: 0 };
      for (const near of this.around.get(square)!) {
        const isInland = chances[near] === INLAND;
        const risk = isInland ? inlandChance : chances[near];
        if (!risk || risk === 1) continue;
        lead.noMines *= 1 - risk;
        lead.allMines *= risk;
        if (!isInland) lead.frontier++;
      }
      if (lead.allMines < 1) leads.push(lead);
    }
    for (const square of squares) chances[square] = INLAND;
    return leads;
  }
}
