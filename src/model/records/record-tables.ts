import { History } from './history.js';
import type { Outcome } from './outcome.js';
import type { Records } from './records.js';
import type { Rows } from './rows.js';
import type { Score } from './score.js';
import type { Results } from './statistics.js';
import { Times } from './times.js';
import { Totals } from './totals.js';
import { canRevive } from './version-1.js';

/** The end of a game, with its time if it was won. */
export interface Ending {
  outcome: Outcome;
  score?: Score;
}

/** Times, totals and history in one transaction, and the changes that span all three. */
export class RecordTables {
  readonly times: Times;
  readonly totals: Totals;
  readonly history: History;

  #rows: Rows;

  constructor(rows: Rows, newId: () => string) {
    this.#rows = rows;
    this.times = new Times(rows);
    this.totals = new Totals(rows, newId);
    this.history = new History(rows);
  }

  /** One game has one ending: the same again changes nothing, and another is passed over. */
  async add({ outcome, score }: Ending): Promise<void> {
    const earlier = (await this.history.find(outcome.id))?.result;
    const isNews = !earlier || (earlier === 'left' && outcome.result !== 'left');
    const won = outcome.result === 'won';
    const wasCounted = await this.totals.wasCountedByVersion1(outcome);
    if (isNews) {
      await this.history.keep(outcome);
      if (wasCounted) {
        if (won && canRevive(outcome.table))
          await this.totals.addResults(outcome.table, { [outcome.id]: 1 });
      } else if (!earlier) await this.totals.count(outcome);
      else if (won) await this.totals.countLateWin(outcome);
    }
    if (!score || !(isNews || score.saved)) return;
    // The game has ended otherwise elsewhere, which showed its board.
    const assisted = score.assisted || wasCounted || earlier === 'lost';
    await this.times.keep({ ...score, assisted });
    await this.totals.enlist(score.table);
  }

  /** Says how many times were new. */
  async merge(records: Records): Promise<number> {
    // A game that was begun under version 1 may have been counted here already.
    const counted = new Set((await this.history.all()).map(({ id }) => id));
    const uncounted = (games: Results): Results =>
      Object.fromEntries(Object.entries(games).filter(([id]) => !counted.has(id)));
    const results = Object.entries(records.results).map(([table, games]) => [
      table,
      uncounted(games),
    ]);
    await this.totals.merge({ ...records, results: Object.fromEntries(results) });
    await this.history.merge(records.history);
    return this.times.merge(records.scores);
  }

  setAside(entries: unknown[]): Promise<void> {
    return this.#rows.setAside('version-1', entries);
  }

  async all(): Promise<Records> {
    const scores = await this.times.all();
    return { scores, ...(await this.totals.all()), history: await this.history.all() };
  }

  /** Gives what there was. */
  async clear(): Promise<Records> {
    const records = await this.all();
    for (const part of [this.times, this.totals, this.history]) await part.clear();
    return records;
  }
}
