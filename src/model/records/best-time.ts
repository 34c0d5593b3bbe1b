import type { ScoreStore } from './score-store.js';

/** The best unassisted time of a table, in milliseconds. None while the records cannot be read. */
export async function bestTime(
  scores: Pick<ScoreStore, 'look'>,
  table: string,
): Promise<number | undefined> {
  const { value, problem } = await scores.look(({ times }) => times.ranking(table));
  return problem ? undefined : value.find(({ assisted }) => !assisted)?.elapsedMs;
}
