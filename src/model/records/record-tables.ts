/* The changes that span times, totals and history. */
import * as history from './history.js';
import type { Ending, Outcome } from './outcome.js';
import type { RecentGames } from './recent-games.js';
import type { Records } from './records.js';
import type { Rows } from './rows.js';
import type { Score } from './score.js';
import * as times from './times.js';
import * as totals from './totals.js';

/** What has become of the time of a win. It has `none` if its game had been lost in another tab. Clear all discards it. */
export type Time =
  { kind: 'kept' } | { kind: 'saved'; name: string } | { kind: 'discarded' } | { kind: 'none' };

/** Of such a game only the result is known, so its board may have been shown. */
async function countedById(rows: Rows, outcome: Outcome): Promise<Outcome | undefined> {
  const won = await totals.bareResult(rows, outcome);
  if (won !== undefined) return { ...outcome, result: won ? 'won' : 'left', assisted: true };
}

/** The time as the game's first ending fixed it, whatever the copy of some tab says. */
async function settledTime(rows: Rows, given: Score): Promise<Score> {
  const stored = await times.find(rows, given);
  const outcome = await history.find(rows, given.id);
  const unnamed = { ...given, name: '', saved: undefined };
  if (stored || !outcome || outcome.result === 'left') return stored ?? unnamed;
  const { elapsedMs, assisted, date } = outcome;
  const replay = elapsedMs === given.elapsedMs ? given.replay : undefined;
  // A loss has shown the mines.
  const score =
    outcome.result === 'lost'
      ? { ...unnamed, assisted: true }
      : { ...unnamed, elapsedMs, assisted, date, replay };
  return (await times.find(rows, score)) ?? score;
}

async function keepTime(rows: Rows, score: Score): Promise<void> {
  await times.keep(rows, score);
  await totals.enlist(rows, score.table);
}

/** A win or a loss is settled once. Only a game that was left can end again. */
export async function addEnding(rows: Rows, { outcome, score }: Ending): Promise<void> {
  const { id, table, lateDay, day = lateDay, result } = outcome;
  const earlier = (await history.find(rows, id)) ?? (await countedById(rows, outcome));
  if (earlier && (earlier.result !== 'left' || (result === 'left' && !outcome.isPastTry))) return;
  const isPastTry =
    outcome.isPastTry || (!!day && (await wasTriedByAnother(rows, id, table, day, !!lateDay)));
  const assisted = outcome.assisted || !!earlier?.assisted || (isPastTry && result !== 'left');
  const settled = { ...outcome, assisted, isPastTry: isPastTry || undefined };
  // Counting a day again changes nothing, and its own ending may come in behind a late one.
  let source = earlier && !outcome.day ? earlier.source : await totals.count(rows, settled);
  if (earlier && result === 'won' && !isPastTry)
    source = await totals.countLateWin(rows, earlier, settled);
  await history.keep(rows, { ...settled, source, number: score?.game });
  if (score) await keepTime(rows, { ...score, assisted });
}

/** Whether the one try of a day is gone, and not by a dead end that this game can still leave. */
export async function wasTriedByAnother(
  rows: Rows,
  id: string,
  table: string,
  day: string,
  isLate?: boolean,
): Promise<boolean> {
  const own = await history.find(rows, id);
  return own ? !!own.isPastTry : totals.hasTry(rows, table, day, isLate);
}

/** Gives the game's one time this name. It is always stored, as the player may have been told so. */
export async function nameTime(rows: Rows, given: Score): Promise<void> {
  await keepTime(rows, { ...(await settledTime(rows, given)), name: given.name, saved: true });
  await history.markTime(rows, given.id, false);
}

/** Gives the time that Undo would bring back. */
export async function removeTime(rows: Rows, given: Score): Promise<Score> {
  await history.markTime(rows, given.id, true);
  return (await times.remove(rows, given)) ?? settledTime(rows, given);
}

export async function timeOf(rows: Rows, given: Score): Promise<Time> {
  const score = await settledTime(rows, given);
  const outcome = await history.find(rows, given.id);
  if (score.saved) return { kind: 'saved', name: score.name };
  if (outcome?.result === 'lost') return { kind: 'none' };
  return { kind: !outcome || outcome.isTimeDeleted ? 'discarded' : 'kept' };
}

/** Says how many times were new. */
export async function mergeRecords(
  rows: Rows,
  records: Records,
  recent?: RecentGames,
): Promise<number> {
  const counted = await history.byId(rows);
  await totals.merge(rows, records, counted);
  for (const theirs of records.history)
    await totals.noteRepeat(rows, counted.get(theirs.id) ?? theirs, theirs);
  await history.merge(rows, records.history);
  await recent?.merge(rows, records.recent);
  const timed = new Set(records.scores.map(({ id }) => id));
  for (const { id, isTimeDeleted } of await history.all(rows)) {
    if (isTimeDeleted && timed.has(id)) await history.markTime(rows, id, false);
  }
  return times.merge(rows, records.scores);
}

export async function allRecords(rows: Rows, recent?: RecentGames): Promise<Records> {
  return {
    scores: await times.all(rows),
    ...(await totals.all(rows)),
    history: await history.all(rows),
    ...(recent && { recent: await recent.all(rows) }),
  };
}

/** Gives what there was. Counting goes on under a new `source`, so that an earlier export still merges whole. */
export async function clearRecords(rows: Rows, recent?: RecentGames): Promise<Records> {
  const records = await allRecords(rows, recent);
  for (const start of ['time ', 'results ', 'totals ', 'source', 'history', 'recent'])
    await rows.deleteAll(start);
  return records;
}
