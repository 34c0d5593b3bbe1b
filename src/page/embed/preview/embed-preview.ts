import { html, type PropertyValues } from 'lit';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import type { MahjonggGame } from '../../../components/mahjongg/mahjongg-game.js';
import type { MinesGame } from '../../../components/mines/mines-game.js';
import { errorEventOf } from '../../../frame/elements.js';
import { attributesOf } from '../options/attributes.js';
import { following, type GameState } from './follow.js';
import { tagOf, type Options } from '../options/options.js';
import { coloursOf } from '../snippet/snippet.js';
import type { EmbedTranslator } from '../text/translator.js';
import { PageElement } from '../page-element.js';

/**
 * The very element that the snippet describes, except that it stores nothing. It is made anew for
 * each change, so it can hold no older board. It fires `embed-follow` with new options when the
 * player leaves its board, and `embed-refusal` with a message that the element gives.
 */
export class EmbedPreview extends PageElement {
  static override properties = properties(['t', 'options']);

  declare t: EmbedTranslator;
  /** Missing while a game's field is faulty. */
  declare options?: Options;

  #shown?: HTMLElement;
  #hadFocus = false;

  #make(options: Options): HTMLElement {
    const tag = tagOf(options);
    const element = document.createElement(tag);
    for (const { name, value } of attributesOf(options)) element.setAttribute(name, value);
    element.style.cssText = coloursOf(options).join(';');
    element.addEventListener(errorEventOf(tag), (event) => {
      const { code, message } = (event as CustomEvent).detail;
      if (code !== 'storage' && element === this.#shown) tell(this, 'embed-refusal', message);
    });
    if (tag !== 'mines-puzzle') this.#watch(element as MinesGame | MahjonggGame, options);
    return element;
  }

  #watch(game: MinesGame | MahjonggGame, options: Options): void {
    game.storageKey = 'none';
    let first: GameState | undefined;
    const follow = (board: Options, isSameBoard: boolean): void => {
      const wanted = { ...board, theme: game.themeInUse };
      const isSame = isSameBoard && JSON.stringify(wanted) === JSON.stringify(options);
      if (!isSame && game === this.#shown) tell(this, 'embed-follow', wanted);
    };
    game.addEventListener(game.localName.replace('game', 'ready'), (event) => {
      const state: GameState = (event as CustomEvent).detail.state;
      // Boards without a number cannot be told apart, so the preview returns to the snippet's.
      if (first) follow(following(options, first, state), state.game !== null);
      first ??= state;
    });
    // A change of theme has no event, and comes with a click on Apply.
    game.addEventListener(
      'click',
      () => game.themeInUse === options.theme || follow(options, true),
    );
  }

  protected override willUpdate(changes: PropertyValues): void {
    this.#hadFocus = changes.has('options') && this.matches(':focus-within');
    if (changes.has('options')) this.#shown = this.options && this.#make(this.options);
  }

  protected override render(): unknown {
    return this.#shown ?? html`<p class="note">${this.t('mendFirst')}</p>`;
  }

  protected override async updated(): Promise<void> {
    const shown = this.#shown as MinesGame | undefined;
    if (!this.#hadFocus) return;
    await shown?.updateComplete;
    shown?.focus({ preventScroll: true });
  }
}
