import { isFields } from '../storage/fields.js';
import { isDateText } from '../time-text.js';
import type { Outcome } from './outcome.js';
import type { Score } from './score.js';

const isDay = (value: unknown): value is string => isDateText(value) && !isNaN(Date.parse(value));

/** A daily time that was stored without its `boardDay` gets it from its replay or its outcome. */
export function withBoardDays(scores: Score[], history: Outcome[]): Score[] {
  const days = new Map(history.map(({ id, day }) => [id, day]));
  return scores.map((score) => {
    const { id, boardDay, replay } = score;
    const sources = [boardDay, isFields(replay) && replay.date, days.get(id)];
    return { ...score, boardDay: sources.find(isDay) };
  });
}
