import { textOf } from '../../model/input.js';
import { quote, Refusal } from '../../model/refusal.js';
import { COMMON_TEXT } from '../../text/common.js';

/** The page that a `share-url` or `puzzle-url` attribute names. */
export class PageAddress {
  href?: string;

  #problem: 'badUrl' | 'badPuzzleUrl';

  constructor(problem: 'badUrl' | 'badPuzzleUrl') {
    this.#problem = problem;
  }

  linkTo(fragment: string): string | undefined {
    return this.href && `${this.href.split('#')[0]}#${fragment}`;
  }

  read = (given: unknown): void => {
    this.href = undefined;
    if (!given) return;
    const address = textOf(given);
    const page = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI).href;
    if (!page || !/^(https?|file):/.test(page))
      throw new Refusal(COMMON_TEXT[this.#problem], this.#problem, { value: quote(given) });
    this.href = page;
  };
}
