import { Observable } from '../observable.js';
import { storageProblem } from '../storage-problems.js';
import { Records, type Score } from './records.js';
import { statistics, type Statistics } from './statistics.js';
import type { VersionedStore } from './versioned-store.js';

const NAME = 'records';
/** A table keeps replays for this many of its best times: the storage is the host's, too. */
const REPLAYS_IN_A_TABLE = 10;

const BEST_TIMES = 3;

/** How the player stands in one table. */
export interface Standing {
  statistics: Statistics;
  bestTimes: Score[];
}

export interface TableListing {
  table: string;
  /** All that can be listed. */
  tables: string[];
  statistics: Statistics;
  ranking: Score[];
}

function dropReplays(scores: Score[]): boolean {
  for (const score of scores) delete score.replay;
  return scores.length > 0;
}

function dropOlderReplays({ scores }: Records): boolean {
  const kept = [...scores.values()].filter((score) => score.replay).sort((a, b) => a.date - b.date);
  return dropReplays(kept.slice(0, Math.ceil(kept.length / 4)));
}

/**
 * The stored records. Each write merges with what is there now. Two tabs can still write in the
 * same instant, so this store remembers what it added, and `repair` puts back what was overwritten.
 * What storage would not take is kept the same way, for as long as the page is open.
 */
export class ScoreStore extends Observable {
  /** False while something is held only in memory. */
  allStored = true;

  #documents: VersionedStore;
  #added = new Records();

  constructor(documents: VersionedStore) {
    super();
    this.#documents = documents;
  }

  read(): Records {
    return this.#withAdded(this.#documents.read(NAME, Records.from));
  }

  standing(table: string, today: string): Standing {
    const records = this.read();
    return {
      statistics: statistics(records.results.get(table), today),
      bestTimes: records.bestTimes(table, BEST_TIMES),
    };
  }

  /** `inPlay` is the table of the game in play, which is offered even if it is empty. */
  listing(table: string, inPlay: string, today: string): TableListing {
    const records = this.read();
    return {
      table,
      tables: [...new Set([inPlay, table, ...records.tables()])],
      statistics: statistics(records.results.get(table), today),
      ranking: records.ranking(table),
    };
  }

  count(table: string, id: string, won: boolean): Records {
    return this.#write((records) => {
      for (const each of [records, this.#added]) each.count(table, id, Number(won));
    });
  }

  add(score: Score): Records {
    return this.#write((records) => {
      this.#added.scores.set(score.id, score);
      records.scores.set(score.id, score);
      const beaten = (entry: Score, rank: number): boolean =>
        entry.assisted || rank >= REPLAYS_IN_A_TABLE;
      dropReplays(records.ranking(score.table).filter(beaten));
    });
  }

  /** Says how many entries were new. What does not fit is not kept, lest it block later scores. */
  import(other: Records): number {
    const { allStored } = this;
    let count = 0;
    this.#write((records) => (count = records.merge(other)));
    if (this.allStored) return count;
    this.allStored = allStored;
    throw storageProblem('storageFailed');
  }

  /** Deletes one saved time or, without an id, all times and statistics. */
  remove(id?: string): Records {
    return this.#write((records) => {
      this.#added.removals = ++records.removals;
      for (const { scores, results } of [records, this.#added]) {
        if (id) scores.delete(id);
        else {
          scores.clear();
          results.clear();
        }
      }
    });
  }

  /** Call when another tab has written. */
  repair(): void {
    if (!this.allStored || !(this.#added.scores.size + this.#added.results.size)) return;
    const stored = this.#documents.read(NAME, Records.from);
    this.#forgetIfDeleted(stored);
    if (stored?.merge(this.#added)) this.#write();
  }

  /** Frees storage for something that matters more than a replay. False if there is none left. */
  dropOldReplays = (): boolean => {
    const hasReplays = dropOlderReplays(this.#documents.read(NAME, Records.from) ?? new Records());
    if (hasReplays) this.#write(dropOlderReplays);
    return hasReplays && this.allStored;
  };

  #forgetIfDeleted(stored?: Records): void {
    const deleted = !stored || stored.removals > this.#added.removals;
    if (deleted && this.allStored) this.#added = new Records();
    this.#added.removals = stored?.removals ?? 0;
  }

  #withAdded(stored?: Records): Records {
    this.#forgetIfDeleted(stored);
    const records = stored ?? new Records();
    if (records.damaged) this.#documents.warn('storageDamaged');
    records.merge(this.#added);
    return records;
  }

  #write(change?: (records: Records) => void): Records {
    const records = this.read();
    change?.(records);
    const { removals, setAside } = records;
    this.allStored = this.#documents.write(
      NAME,
      Records.from,
      () => ({ ...records.fields(), removals, setAside }),
      () => dropOlderReplays(records),
    );
    this.notify();
    return records;
  }
}
