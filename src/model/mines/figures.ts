import type { Round } from './round.js';
import { clickCounts, type ClickCounts, type ReplayMetadata } from './recording.js';
import { countUnsolved } from '../board/three-bv.js';

/** How fast and how sparingly a board was solved. A rate of nothing, or in no time, is left out. */
export interface Pace {
  /** Solved 3BV per second. */
  speed?: number;
  /** Solved 3BV per click. */
  efficiency?: number;
}

/** Of a game as far as it was played. */
export interface Figures extends Pace {
  elapsedMs: number;
  threeBV: number;
  solved: number;
  /** How long a lost game would have taken at its speed. */
  estimatedMs?: number;
  clicks: number;
  /** Of the flags, only the first on each mine. */
  effective: ClickCounts;
  /** An older game may know only the total of its clicks, and then has too few of these. */
  wasted: ClickCounts;
}

export function paceOf(solved: number, clicks: number, elapsedMs: number): Pace {
  return {
    speed: solved && elapsedMs ? (solved * 1000) / elapsedMs : undefined,
    efficiency: solved && clicks ? solved / clicks : undefined,
  };
}

/** The mines that the player put a flag on, and not the position that the game began with. */
function countFlaggedMines({ layout, setup, progress }: Round): number {
  const symbols = layout!.join('');
  const atStart = setup.position?.join('');
  const flagged = progress.actions
    .filter(({ kind }) => kind === 'flag')
    .map(({ square }) => square);
  return new Set(flagged.filter((square) => symbols[square] === 'X' && atStart?.[square] !== 'F'))
    .size;
}

/** The clicks that were counted where a replay was played. */
export type CountedClicks = Pick<ReplayMetadata, 'clicks' | 'wasted'>;

/** Only once the mines are laid. What was open before the first move does not count. */
export function figuresOf(game: Round, counted: CountedClicks = game.progress): Figures {
  const { elapsedMs, actions } = game.progress;
  const { clicks, wasted: idle = clickCounts() } = counted;
  const threeBV = countUnsolved(game.layout!, game.setup.position);
  const solved = threeBV - countUnsolved(game.layout!, game.seen);
  const pace = paceOf(solved, clicks, elapsedMs);
  const isEstimated = game.status === 'lost' && pace.speed;
  const estimatedMs = isEstimated ? Math.round((elapsedMs * threeBV) / solved) : undefined;
  const made = { ...clickCounts() };
  for (const { kind } of actions) made[kind]++;
  const effective = { ...made, flag: countFlaggedMines(game) };
  const wasted = { ...idle, flag: idle.flag + made.flag - effective.flag };
  return { elapsedMs, threeBV, solved, estimatedMs, clicks, effective, wasted, ...pace };
}
