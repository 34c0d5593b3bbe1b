import type { Square } from '../../board/grid.js';

/** A square that may be opened next, and that has undecided neighbours. */
export interface Lead {
  square: Square;
  chance: number;
  /** Roughly, the chances that none of those neighbours is a mine, and that all are. */
  noMines: number;
  allMines: number;
  /** How many of them are next to a number. */
  frontier: number;
}

/**
 * How good a position looks, where 1 is a position that opens up with no further guess. It falls
 * with the risk of the next guess, and the less so, the more the safe squares may reveal.
 * The terms come from a regression on games of Expert; their weights were chosen by play.
 */
export function worth(leads: Lead[]): number {
  let safe = 0;
  let frontier = 0;
  let stall = 1;
  let lowest = 0.5;
  for (const lead of leads) {
    const { chance } = lead;
    if (!chance) {
      safe++;
      frontier += lead.frontier;
      stall *= Math.max(0, 1 - lead.noMines - lead.allMines);
    } else lowest = Math.min(lowest, chance);
  }
  const loss = (0.85 * lowest + 0.04) / (1 + safe) + 0.22 * stall * lowest + 0.03 / (1 + frontier);
  return 1 / (1 + loss + (loss * loss) / 2);
}
