import { html, nothing, type TemplateResult } from 'lit';
import { renderButton } from '../../components/controls/buttons.js';
import { logBug } from '../../components/dom/bugs.js';
import { download, readText } from '../../components/dom/files.js';
import { properties } from '../../components/dom/properties.js';
import { checkImportSize } from '../../model/records/record-files.js';
import { Refusal } from '../../model/refusal.js';
import { dateText } from '../../model/time-text.js';
import type { PageTranslator } from '../language.js';
import { PageElement } from '../page-element.js';
import { restoreBackup, writeBackup, type Parts } from './backup.js';

/** The part of Files that saves and restores all that the player has stored. */
export class BackupSection extends PageElement {
  static override properties = properties(['t', 'parts', 'message']);

  declare t: PageTranslator;
  declare parts: Parts;
  /** What came of the last try. */
  declare message?: string | Refusal;

  #picker = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.json',
    onchange: () => this.#onPick(),
  });

  async restore(given: File | string): Promise<void> {
    await this.#attempt(async () => {
      if (given instanceof File) checkImportSize(given.size);
      const text = given instanceof File ? await readText(given) : given;
      this.message = '…';
      const count = await restoreBackup(text, this.parts);
      this.message = `${this.t('restored')} ${this.t('imported', { count })}`;
    });
  }

  #onPick(): void {
    const [file] = this.#picker.files!;
    if (file) void this.restore(file);
    this.#picker.value = '';
  }

  #save = (): Promise<void> =>
    this.#attempt(async () => {
      const name = `mines-backup-${dateText(new Date())}.json`;
      download(name, await writeBackup(this.parts), 'application/json');
    });

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.message = undefined;
    try {
      await action();
    } catch (error) {
      this.message = error instanceof Refusal ? error : undefined;
      if (!this.message) logBug(this, error);
    }
  }

  /** On a small screen the message is at the end of a dialog that scrolls. */
  protected override updated(): void {
    if (this.message) this.lastElementChild!.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { t, message } = this;
    const problem = message instanceof Refusal && t.refusal(message);
    return html`<h3>${t('backUp')}</h3>
      <p>${t('backUpHow')}</p>
      <p>
        ${renderButton(t('saveBackup'), this.#save)}
        ${renderButton(t('restore'), () => this.#picker.click())}
      </p>
      <p role="status">${problem ? nothing : message}</p>
      ${problem ? html`<p role="alert">${problem}</p>` : nothing}`;
  }
}
