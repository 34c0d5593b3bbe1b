import type { ReactiveControllerHost } from 'lit';
import type { RecordBook } from '../../model/records/record-book.js';
import { checkImportSize, importRecords } from '../../model/records/record-files.js';
import type { Records } from '../../model/records/records.js';
import type { Refusal } from '../../model/refusal.js';
import { readText } from './files.js';
import type { ScoresView } from './scores-dialog.js';

/** Feeds the Scores dialog from the record book, and carries out what the dialog asks for. */
export class ScoreKeeper {
  /** Present while the dialog is open. */
  view?: ScoresView;

  #host: ReactiveControllerHost;
  #book: () => RecordBook;
  #onChange: (records: Records) => void;
  #report: (refusal: Refusal) => void;

  constructor(
    host: ReactiveControllerHost,
    book: () => RecordBook,
    onChange: (records: Records) => void,
    report: (refusal: Refusal) => void,
  ) {
    this.#host = host;
    this.#book = book;
    this.#onChange = onChange;
    this.#report = report;
  }

  remove = ({ detail: id }: CustomEvent<string | null>): void => {
    this.#show(this.#book().remove(id ?? undefined));
  };

  import = async ({ detail: file }: CustomEvent<File>): Promise<void> => {
    const { t, game, records } = this.view!;
    try {
      checkImportSize(file.size);
      const count = this.#book().import(importRecords(await readText(file), game));
      this.#show(this.#book().read(), t('imported', { count }));
    } catch (refusal) {
      this.#report(refusal as Refusal);
      this.#show(records, t.refusal(refusal as Refusal));
    }
  };

  #show(records: Records, message?: string): void {
    this.view &&= { ...this.view, records, message };
    this.#onChange(records);
    this.#host.requestUpdate();
  }
}
