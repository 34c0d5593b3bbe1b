import { html, type PropertyValues } from 'lit';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { errorEventOf } from '../../../frame/elements.js';
import { attributesOf } from '../options/attributes.js';
import { tagOf, type Options } from '../options/options.js';
import { coloursOf } from '../snippet/snippet.js';
import type { EmbedTranslator } from '../text/translator.js';
import { PageElement } from '../../page-element.js';

/**
 * The very element that the snippet describes, except that it stores nothing. It is made anew for
 * each change, so it can hold no older board. Playing it changes no option. It fires `embed-refusal`
 * with a message that the element gives on the snippet's board.
 */
export class EmbedPreview extends PageElement {
  static override properties = properties(['t', 'options']);

  declare t: EmbedTranslator;
  /** Missing while a game's field is faulty. */
  declare options?: Options;

  #shown?: HTMLElement;

  #make(options: Options): HTMLElement {
    const tag = tagOf(options);
    const element = document.createElement(tag);
    for (const { name, value } of attributesOf(options)) element.setAttribute(name, value);
    element.style.cssText = coloursOf(options).join(';');
    if (tag !== 'mines-puzzle') element.setAttribute('storage-key', 'none');
    // What goes wrong on a board that the player picks afterwards is no fault of the snippet.
    let boards = 0;
    element.addEventListener(tag.replace(/-.*/, '-ready'), () => boards++);
    element.addEventListener(errorEventOf(tag), (event) => {
      const { code, message } = (event as CustomEvent).detail;
      const isOfSnippet = element === this.#shown && boards < 2;
      if (code !== 'storage' && isOfSnippet) tell(this, 'embed-refusal', message);
    });
    return element;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('options')) this.#shown = this.options && this.#make(this.options);
  }

  protected override render(): unknown {
    return this.#shown ?? html`<p class="note">${this.t('mendFirst')}</p>`;
  }
}
