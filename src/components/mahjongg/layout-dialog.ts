import { html, LitElement, svg, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/layout-dialog.css';
import { LAYOUT_NAMES, type LayoutName } from '../../model/mahjongg/layouts.js';
import { pileOf, type Pile } from '../../model/mahjongg/pile.js';
import { Modal } from '../controllers/modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from '../elements/dialog.js';
import { DIALOG_STYLES } from '../elements/styles.js';
import { outlinesOf, sizeOf } from './geometry.js';
import { layoutName } from './names.js';
import type { MahjonggTranslator } from './types.js';

function renderPicture(pile: Pile): TemplateResult {
  const { width, height } = sizeOf(pile);
  return html`<svg viewBox="-.2 -.2 ${width + 0.4} ${height + 0.4}" aria-hidden="true">
    ${outlinesOf(pile, pile.spots).map((path) => svg`<path d=${path}/>`)}
  </svg>`;
}

/**
 * The layouts as small pictures, each one press away.
 *
 * @fires layout-pick - With the layout's name.
 * @fires dialog-close
 */
export class LayoutDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'layout']);

  declare t: MahjonggTranslator;
  declare layout: LayoutName;

  constructor() {
    super();
    new Modal(this);
  }

  #renderLayout = (layout: LayoutName): TemplateResult => {
    const pile = pileOf(layout);
    const pick = (): void => {
      tell(this, 'dialog-close');
      tell(this, 'layout-pick', layout);
    };
    return html`<button type="button" aria-current=${layout === this.layout} @click=${pick}>
      ${renderPicture(pile)} <b>${layoutName(this.t, layout)}</b>
      <small>${this.t('tileCount', { count: pile.spots.length })}</small>
    </button>`;
  };

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<div class="layouts">${LAYOUT_NAMES.map(this.#renderLayout)}</div>`;
    return renderDialog(this, { t, title: t('pickLayout'), body });
  }
}
