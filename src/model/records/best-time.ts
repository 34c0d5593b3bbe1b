import type { ScoreStore } from './score-store.js';
import * as times from './times.js';

/** The best unassisted time of a table, in milliseconds. None while the records cannot be read. */
export async function bestTime(
  scores: Pick<ScoreStore, 'look'>,
  table: string,
): Promise<number | undefined> {
  const { value, problem } = await scores.look((rows) => times.ranking(rows, table));
  return problem ? undefined : value.find(({ assisted }) => !assisted)?.elapsedMs;
}
