import type { Translator } from '../../text/translator.js';
import type { Announcer } from './announcer.js';
import type { Dialogs } from './dialogs.js';

/** Passes words and a link on: by the device's share sheet, the clipboard, or the player's own hand. */
export class Sharing<Key extends string> {
  #announcer: Announcer<Key>;
  #dialogs: Dialogs;
  #text = '';

  constructor(announcer: Announcer<Key>, dialogs: Dialogs) {
    this.#announcer = announcer;
    this.#dialogs = dialogs;
  }

  /** What was last passed on, for a player who must copy it. */
  get text(): string {
    return this.#text;
  }

  /** `warning` is shown beside the word that the text was copied. */
  async share(data: ShareData, warning?: (t: Translator<Key>) => string): Promise<void> {
    this.#text = [data.text, data.url].filter(Boolean).join('\n');
    try {
      await navigator.share(data);
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await this.#copy(warning);
    }
  }

  async #copy(warning?: (t: Translator<Key>) => string): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#text);
      this.#announcer.show((t) => `${t('copied')} ${warning?.(t) ?? ''}`);
    } catch {
      this.#dialogs.open('copy');
    }
  }
}
