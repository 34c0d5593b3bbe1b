import type { ScoreStore } from '../records/score-store.js';
import { LAYOUT_NAMES, type LayoutName } from './layouts.js';
import { tableOf } from './setup.js';

/** In milliseconds. */
export type BestTimes = Partial<Record<LayoutName, number>>;

/** The best unassisted time on each layout's numbered deals. None while the records cannot be read. */
export async function bestTimes(scores: Pick<ScoreStore, 'listing'>): Promise<BestTimes> {
  const times: BestTimes = {};
  const read = async (layout: LayoutName): Promise<void> => {
    const table = tableOf({ layout });
    const { ranking, problem } = await scores.listing(table, table);
    const best = ranking.find(({ assisted }) => !assisted);
    if (best && !problem) times[layout] = best.elapsedMs;
  };
  await Promise.all(LAYOUT_NAMES.map(read));
  return times;
}
