import type { ReactiveElement } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import {
  checkImportSize,
  readRecordsFile,
  recordsFile,
  type RecordsFile,
} from '../../model/records/record-files.js';
import type { TableListing } from '../../model/records/score-store.js';
import type { Score } from '../../model/records/score.js';
import { Refusal } from '../../model/refusal.js';
import type { Translator } from '../../text/translator.js';
import type { Answer, TextFile } from '../dialogs/scores-dialog.js';
import type { Listeners } from '../dom/events.js';
import { download, readText } from '../dom/files.js';

type Message = (t: Translator) => Answer;

/** What Scores lists, and what is done to the records there or by a host. */
export class ScoreList {
  listing?: TableListing;
  /** What came of the last thing that was done. */
  message?: Message;

  /** What the events of the Scores dialog do. */
  readonly intents: Listeners = {
    'scores-table': (table: string) => this.list(table),
    'scores-name': ([score, name]: [Score, string]) => this.#name(score, name),
    'scores-remove': (score: Score | null) => this.#remove(score),
    'scores-undo': () => this.#change(() => this.#session.scores.undoDeletion()),
    'scores-export': () => this.#download(),
    'scores-save': (file: TextFile) => this.#save(...file),
    'scores-import': (file: File) => this.import(file, this.#refuseFile),
  };

  #host: ReactiveElement;
  #session: AnySession;
  /** While Scores is open. */
  #table?: string;

  constructor(host: ReactiveElement, session: AnySession) {
    this.#host = host;
    this.#session = session;
    session.subscribe((event) => {
      if (event.type === 'records') void this.#read();
      if (event.type === 'error' && event.error instanceof Refusal) this.#say(event.error);
    });
  }

  /** Without a table, the list closes. */
  list(table?: string): void {
    this.#table = table;
    if (table) void this.#change();
    else this.listing = undefined;
  }

  /** Rejects while the records cannot be read, so that no empty file passes for them. */
  async export(): Promise<RecordsFile> {
    try {
      return recordsFile(await this.#session.scores.all(), this.#host.localName);
    } catch (error) {
      this.#session.report(error);
      throw error;
    }
  }

  /** Says how many times were new. */
  async import(data: unknown, onError = this.#session.report): Promise<{ added: number }> {
    const { scores } = this.#session;
    let added = 0;
    await this.#change(async () => {
      if (data instanceof File) checkImportSize(data.size);
      const given = data instanceof File ? await readText(data) : data;
      added = await scores.merge(
        readRecordsFile(given, this.#host.localName, scores.recent?.isSound),
      );
      const warning = (t: Translator): string => (scores.willLast() ? '' : t('savedForVisit'));
      this.message = (t) => ({ text: `${t('imported', { count: added })} ${warning(t)}`.trim() });
    }, onError);
    return { added };
  }

  #say(refusal: Refusal): void {
    this.message = (t) => ({ text: t.refusal(refusal) });
  }

  /** What is wrong with the player's file is no news for the board, or for the host. */
  #refuseFile = (error: unknown): void => {
    if (error instanceof Refusal && error.code !== 'storage') this.#say(error);
    else this.#session.report(error);
  };

  #save(name: string, text: string, type: string): void {
    download(name, text, type);
    // A frame cannot find out whether its sandbox has stopped a download.
    if (top !== self) this.message = (t) => ({ text: t('noDownload'), fileText: text });
    this.#host.requestUpdate();
  }

  #download(): void {
    const save = (file: RecordsFile): void =>
      this.#save(`${file.game}-records.json`, JSON.stringify(file), 'application/json');
    // Its failure has been reported.
    this.export().then(save, () => {});
  }

  #name(score: Score, name: string): Promise<void> {
    return this.#change(async () => {
      const lasts = await this.#session.nameTime(name, score);
      this.message = (t) => ({ text: t(lasts ? 'saved' : 'savedForVisit') });
    });
  }

  /** Without a score, all records go. */
  #remove(score?: Score | null): Promise<void> {
    const { scores } = this.#session;
    return this.#change(() => (score ? scores.remove(score) : scores.clear()));
  }

  async #change(action?: () => Promise<void>, onError = this.#session.report): Promise<void> {
    this.message = undefined;
    if (action) await action().catch(onError);
    await this.#read();
  }

  async #read(): Promise<void> {
    const table = this.#table;
    const { scores, game, report } = this.#session;
    const listing = table && (await scores.listing(table, game.table).catch(report));
    if (listing && table === this.#table) this.listing = listing;
    this.#host.requestUpdate();
  }
}
