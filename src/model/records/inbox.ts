import type { Backend } from '../storage/backend.js';
import { ensure } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';
import { isOutcome, type Ending } from './outcome.js';
import type { Delivery } from './record-access.js';
import { addEnding, nameTime } from './record-tables.js';
import { isScore } from './score.js';

const ENDING: Format<Ending> = ({ outcome, score }) => {
  ensure(isOutcome(outcome) && (score === undefined || isScore(score)));
  return { outcome, score };
};

/** What one game can tell the records, in the order in which that can happen. */
const STEPS = ['left', 'forfeit', 'lost', 'won', 'saved'] as const;

function stepOf({ outcome: { result, isPastTry }, score }: Ending): (typeof STEPS)[number] {
  if (score?.saved) return 'saved';
  return result === 'left' && isPastTry ? 'forfeit' : result;
}

/** Names come last, after the wins that they belong to. */
function inOrder(a: Ending, b: Ending): number {
  return (
    +!!a.score?.saved - +!!b.score?.saved ||
    a.outcome.date - b.outcome.date ||
    a.outcome.id.localeCompare(b.outcome.id) ||
    STEPS.indexOf(stepOf(a)) - STEPS.indexOf(stepOf(b))
  );
}

/**
 * Endings and names that the database does not have yet. A reload may cut a write to it off, so
 * each is first written as a document, which any tab delivers.
 */
export class Inbox {
  #documents: Backend['documents'];
  #start: string;
  /** Those for which the documents had no room. */
  #unstored = new Map<string, Ending>();

  constructor({ documents, scope }: Backend) {
    this.#documents = documents;
    this.#start = `${scope}ending:`;
  }

  /** An ending whose score is `saved` only names the time. */
  add(ending: Ending): void {
    const name = `${this.#start}${ending.outcome.id}:${stepOf(ending)}`;
    if (this.#documents.write(name, ENDING, ending)) this.#unstored.delete(name);
    else this.#unstored.set(name, ending);
  }

  /** Whether a reload would lose something that was told of this game. */
  holdsInMemory(id: string): boolean {
    return [...this.#unstored.values()].some(({ outcome }) => outcome.id === id);
  }

  collect(): Delivery[] {
    return this.#documents
      .all(this.#start, ENDING, this.#unstored)
      .sort((a, b) => inOrder(a.value, b.value))
      .map(({ value, remove }) => ({
        deliver: (rows) =>
          value.score?.saved ? nameTime(rows, value.score) : addEnding(rows, value),
        remove,
      }));
  }
}
