import { html, nothing, type TemplateResult } from 'lit';
import { renderButton, renderIconButton } from '../../components/controls/buttons.js';
import { DELETE_ICON } from '../../components/controls/icons.js';
import { tell } from '../../components/dom/events.js';
import { properties } from '../../components/dom/properties.js';
import type { OwnLayout } from '../../model/mahjongg/collection.js';
import type { PageTranslator } from '../language.js';
import { PageElement } from '../page-element.js';

/**
 * The part of Files that lists the player's own layouts.
 *
 * @fires layout-play - With the layout.
 * @fires layout-delete - With the layout.
 * @fires layout-restore - With the layout that was deleted last.
 */
export class LayoutsSection extends PageElement {
  static override properties = properties(['t', 'layouts', 'news'], ['deleted']);

  declare t: PageTranslator;
  declare layouts: readonly OwnLayout[];
  /** What came of a file. */
  declare news?: string;
  declare private deleted?: OwnLayout;

  /** The button that was pressed goes, so the focus moves to what stands for it. */
  async #change(type: string, layout: OwnLayout, deleted?: OwnLayout): Promise<void> {
    this.deleted = deleted;
    tell(this, type, layout);
    await this.updateComplete;
    this.querySelector('button')!.focus({ preventScroll: true });
  }

  #renderLayout = (layout: OwnLayout): TemplateResult => {
    const name = layout.name || this.t('customLayout');
    const bin = { label: this.t('deleteLayout', { name }), icon: DELETE_ICON };
    return html`<li>
      <button dir="auto" @click=${() => tell(this, 'layout-play', layout)}>${name}</button>
      ${renderIconButton(bin, () => this.#change('layout-delete', layout, layout))}
    </li>`;
  };

  protected override render(): unknown {
    const { t, layouts, deleted } = this;
    if (!layouts.length && !deleted) return nothing;
    const undo = deleted && renderButton(t('undo'), () => this.#change('layout-restore', deleted));
    return html`<h3>${t('ownPile')}</h3>
      <p role="status">${deleted ? t('layoutDeleted') : this.news} ${undo}</p>
      <ul>
        ${layouts.map(this.#renderLayout)}
      </ul>`;
  }
}
