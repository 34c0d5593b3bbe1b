import type { Backend } from '../storage/backend.js';
import { ensure } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';
import { isOutcome } from './outcome.js';
import type { Ending, RecordTables } from './record-tables.js';
import { isScore } from './score.js';
import { hasEndedIn, OLD_RECORDS, type OldRecords } from './version-1.js';

const ENDING: Format<Ending> = {
  version: 2,
  check({ outcome, score }) {
    ensure(isOutcome(outcome) && (score === undefined || isScore(score)));
    return { outcome, score };
  },
};

/** Some records on their way, and how to forget them once they have arrived. */
export interface Delivery {
  /** Whether version 1 has counted a final result for this game. */
  hasEnded?: (id: string) => boolean;
  deliver(tables: RecordTables): Promise<void>;
  /** With `lasts`, the database has them for good. */
  confirm(lasts: boolean): void;
}

/**
 * Records that the database does not have yet. It may be cut off by a reload, so an ending is first
 * written as a document, which any tab delivers. The records of version 1 come the same way. A
 * document goes only after its delivery, and delivering it twice changes nothing.
 */
export class Inbox {
  #documents: Backend['documents'];
  #scope: string;
  #endings = new Map<string, Ending>();
  #oldRecords: OldRecords[] = [];
  /** What reached only the memory, and so stays stored for the next visit. */
  #delivered = new Set<string>();

  constructor({ documents, scope }: Backend) {
    this.#documents = documents;
    this.#scope = scope;
  }

  /** True if it is safe from a reload. */
  add(ending: Ending): boolean {
    const { outcome, score } = ending;
    const name = `${this.#scope}ending:${outcome.id}:${score?.saved ? 'saved' : outcome.result}`;
    this.#endings.set(name, ending);
    this.#delivered.delete(name);
    return this.#documents.write(name, ENDING, ending);
  }

  /** A tab with the old script has written this, and may write over it before we look. */
  addOldRecords(text: string): void {
    const old = this.#documents.parse(text, OLD_RECORDS);
    if (old) this.#oldRecords.push(old);
  }

  /** Nothing, if nothing waits. */
  collect(): Delivery | undefined {
    const documents = this.#documents;
    const oldName = `${this.#scope}records`;
    const readOld = (): OldRecords | undefined => documents.read(oldName, OLD_RECORDS);
    const stored = this.#delivered.has(oldName) ? undefined : readOld();
    const old = this.#oldRecords.splice(0).concat(stored ?? []);
    const endings = this.#takeEndings();
    if (!old.length && !endings.length) return undefined;
    if (stored?.isDamaged) documents.warn('storageDamaged');
    return {
      hasEnded: old.length ? (id) => old.some(({ records }) => hasEndedIn(records, id)) : undefined,
      async deliver(tables) {
        for (const { records, unread } of old) {
          await tables.merge(records);
          if (unread.length) await tables.setAside(unread);
        }
        for (const [, ending] of endings) await tables.add(ending);
      },
      confirm: (lasts) => {
        for (const [name] of endings) {
          if (lasts) documents.remove(name, ENDING);
          else this.#delivered.add(name);
        }
        if (!stored) return;
        if (!lasts) this.#delivered.add(oldName);
        else if (JSON.stringify(readOld()) === JSON.stringify(stored)) {
          documents.remove(oldName, OLD_RECORDS);
        }
      },
    };
  }

  /** In the order in which the games ended. */
  #takeEndings(): [string, Ending][] {
    const endings = new Map<string, Ending>();
    for (const name of this.#documents.names(`${this.#scope}ending:`)) {
      const isDue = !this.#delivered.has(name) && !this.#endings.has(name);
      const ending = isDue && this.#documents.read(name, ENDING);
      if (ending) endings.set(name, ending);
    }
    const stored = [...endings].sort(([, a], [, b]) => a.outcome.date - b.outcome.date);
    const all = [...stored, ...this.#endings];
    this.#endings.clear();
    return all;
  }
}
