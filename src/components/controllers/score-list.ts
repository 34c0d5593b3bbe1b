import type { ReactiveElement } from 'lit';
import {
  readRecordsFile,
  recordsFile,
  type RecordsFile,
} from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import type { ScoreStore, TableListing } from '../../model/records/score-store.js';
import { Refusal } from '../../model/refusal.js';
import type { Translator } from '../../text/translator.js';
import { downloadRecords, readRecordsText } from '../dom/record-files.js';
import { Query } from './query.js';

interface Options {
  scores(): ScoreStore;
  /** The table of the game in play, while Scores is open. */
  tableInPlay(): string | undefined;
  t(): Translator;
  onError(error: unknown): void;
}

/** What Scores lists, and what is done to the records there or by a host. */
export class ScoreList {
  #host: ReactiveElement;
  #options: Options;
  #query: Query<TableListing>;
  #table = '';
  #message?: string;

  constructor(host: ReactiveElement, options: Options) {
    const { scores, tableInPlay, onError } = options;
    this.#host = host;
    this.#options = options;
    this.#query = new Query(host, {
      question: () => (tableInPlay() ? [this.#table, scores().revision] : undefined),
      read: () => scores().listing(this.#table, tableInPlay()!),
      onError,
    });
  }

  get listing(): TableListing | undefined {
    return this.#query.value;
  }

  /** What came of the last import. */
  get message(): string | undefined {
    return this.#message;
  }

  list(table: string): void {
    this.#table = table;
    this.#tell();
  }

  async export(): Promise<RecordsFile> {
    return recordsFile(await this.#options.scores().all(), this.#host.localName);
  }

  /** Says how many times were new, or why none came in. */
  async import(data: unknown): Promise<number> {
    const { scores, t, onError } = this.#options;
    try {
      const records = readRecordsFile(await data, this.#host.localName);
      const count = await scores().merge(records);
      this.#tell(t()('imported', { count }));
      return count;
    } catch (error) {
      onError(error);
      if (error instanceof Refusal) this.#tell(t().refusal(error));
      return 0;
    }
  }

  undoDeletion(): void {
    this.#tell();
    this.#options.scores().undoDeletion().catch(this.#options.onError);
  }

  onTable = ({ detail }: CustomEvent<string>): void => this.list(detail);

  onExport = (): void => void this.export().then(downloadRecords, this.#options.onError);

  onImport = ({ detail }: CustomEvent<File>): void => void this.import(readRecordsText(detail));

  onRemove = ({ detail: score }: CustomEvent<Score | null>): void => {
    const scores = this.#options.scores();
    this.#tell();
    (score ? scores.remove(score) : scores.clear()).catch(this.#options.onError);
  };

  #tell(message?: string): void {
    this.#message = message;
    this.#host.requestUpdate();
  }
}
