import { efficientClicks } from '../solver/efficient/efficient-play.js';
import type { Work } from '../work.js';
import { paceOf, type Figures, type Pace } from './figures.js';
import type { Layout } from '../board/layout.js';
import type { Round } from './round.js';
import type { Recording } from './recording.js';

/** Slow enough for the eye to follow. */
const CLICK_MS = 400;

/** The fewest clicks that are known to win a board. They are missing while the search runs. */
export interface BestFigures extends Pace {
  clicks?: number;
  /** The player has beaten the search. */
  isOwn?: boolean;
}

export function* bestKnownPlay(layout: Layout): Work<Recording> {
  const clicks = yield* efficientClicks(layout);
  // As in any game, the clock starts at the first dig.
  const firstDig = clicks.findIndex(({ kind }) => kind !== 'flag');
  const actions = clicks.map((click, index) => ({
    ...click,
    at: Math.max(0, index - firstDig) * CLICK_MS,
  }));
  return { layout, lives: 0, actions, isBestKnown: true };
}

export function bestKnown(game: Round, own: Figures, found?: Recording): BestFigures {
  if (!found) return {};
  const isOwn = game.status === 'won' && own.clicks < found.actions.length;
  const clicks = isOwn ? own.clicks : found.actions.length;
  return { clicks, isOwn, ...paceOf(own.threeBV, clicks, 0) };
}
