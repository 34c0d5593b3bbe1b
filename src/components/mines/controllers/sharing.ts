import { writeLink } from '../../../model/formats/link.js';
import { textOf } from '../../../model/input.js';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import { quote, refusals } from '../../../model/refusal.js';
import { MINES_TEXT } from '../../../text/mines.js';

const refuse = refusals({ badUrl: MINES_TEXT.badUrl });

/** `manual` means that the text must be copied by hand. */
export type ShareOutcome = 'shared' | 'copied' | 'manual';

/** Passes a board or a result on, by the share sheet or the clipboard. */
export class Sharing {
  #given?: unknown;
  #page?: string;
  #text = '';

  /** Without a page for links to lead to, a board is shared as text, which shows its mines. */
  get showsMines(): boolean {
    return !this.#page;
  }

  /** What was last copied, or should have been. */
  get text(): string {
    return this.#text;
  }

  /** Takes in the `share-url` attribute. A bad one is refused once. */
  read(given: unknown): void {
    if (Object.is(given, this.#given)) return;
    this.#given = given;
    this.#page = undefined;
    if (!given) return;
    const address = textOf(given);
    const page = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI).href;
    if (!page || !/^(https?|file):/.test(page)) throw refuse('badUrl', { value: quote(given) });
    this.#page = page.split('#')[0];
  }

  /** Only once the mines are laid. */
  async share(game: Minesweeper, title: string): Promise<ShareOutcome> {
    const { layout, first = null, start, lives, msToBeat = null } = game.setup;
    const timeMs = game.status === 'won' && !game.assisted ? game.elapsedMs : msToBeat;
    const text = this.#page
      ? `${this.#page}#${writeLink({ layout: layout!, first, start, lives, timeMs })}`
      : layout!.join('\n');
    try {
      await navigator.share({ title, [this.#page ? 'url' : 'text']: text });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') return this.copy(text);
    }
    return 'shared';
  }

  async copy(text: string): Promise<ShareOutcome> {
    this.#text = text;
    try {
      await navigator.clipboard.writeText(text);
      return 'copied';
    } catch {
      return 'manual';
    }
  }
}
