import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import { PageAddress } from '../dom/page-address.js';
import type { Announcer, Words } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';
import { resultText, type ResultFacts } from './result-text.js';

/** Passes words and a link on: by a phone's share sheet, the clipboard, or the player's own hand. */
export class Sharing<Game extends Playable, Key extends string> {
  readonly page = new PageAddress('badUrl');

  #facts: ResultFacts<Game, Key>;
  #look: Look<Key>;
  #announcer: Announcer<Key>;
  #dialogs: Dialogs;

  constructor(
    facts: ResultFacts<Game, Key>,
    look: Look<Key>,
    announcer: Announcer<Key>,
    dialogs: Dialogs,
  ) {
    this.#facts = facts;
    this.#look = look;
    this.#announcer = announcer;
    this.#dialogs = dialogs;
  }

  /** `warning` is shown beside the word that the text was copied. */
  async share({ text, url }: ShareData, warning?: Words<Key>): Promise<void> {
    const all = [text, url].filter(Boolean).join('\n');
    // A desktop's sheet may have no way to copy.
    if (!matchMedia('(pointer:coarse)').matches) return this.#copy(all, warning);
    try {
      // Given both a text and a link, many apps take only one.
      const title = this.#look.t(this.#facts.product);
      await navigator.share(text ? { title, text: all } : { title, url });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await this.#copy(all, warning);
    }
  }

  shareResult({ game, scores }: AnySession<Game>, url?: string): void {
    const streak = game.isUnrated ? 0 : scores.standing?.statistics.streak;
    void this.share({ text: resultText(this.#look.t, this.#facts, game, streak), url });
  }

  async #copy(text: string, warning?: Words<Key>): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#announcer.show((t) => `${t('copied')} ${warning?.(t) ?? ''}`);
    } catch {
      this.#dialogs.offerToCopy(text);
    }
  }
}
