import { html, LitElement, svg, type TemplateResult } from 'lit';
import css from '../../../styles/layout-dialog.css';
import type { BestTimes } from '../../model/mahjongg/best-times.js';
import { difficultyOf } from '../../model/mahjongg/difficulty.js';
import { LAYOUT_NAMES, type LayoutName } from '../../model/mahjongg/layouts.js';
import { pileOf, type Pile } from '../../model/mahjongg/pile.js';
import { clockText } from '../../model/time-text.js';
import { Modal } from '../dialogs/modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from '../dialogs/dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';
import { Geometry } from './geometry.js';
import { layoutName } from './names.js';
import type { MahjonggTranslator } from './types.js';

function renderPicture(pile: Pile): TemplateResult {
  const geometry = new Geometry(pile);
  const { columns, rows } = geometry.size;
  return html`<svg viewBox="-.2 -.2 ${columns + 0.4} ${rows + 0.4}" aria-hidden="true">
    ${geometry.outlinesOf(pile.spots).map((path) => svg`<path d=${path}/>`)}
  </svg>`;
}

/**
 * The layouts as small pictures, each with how hard it is and the player's best time.
 *
 * @fires layout-pick - With the layout's name.
 * @fires dialog-close
 */
export class LayoutDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['t', 'layout', 'bestTimes']);

  declare t: MahjonggTranslator;
  declare layout: LayoutName;
  declare bestTimes?: BestTimes;

  constructor() {
    super();
    new Modal(this);
  }

  #renderLayout = (layout: LayoutName): TemplateResult => {
    const { t } = this;
    const [pile, difficulty, best] = [
      pileOf(layout),
      difficultyOf(layout),
      this.bestTimes?.[layout],
    ];
    const pick = (): void => {
      tell(this, 'dialog-close');
      tell(this, 'layout-pick', layout);
    };
    return html`<button type="button" aria-current=${layout === this.layout} @click=${pick}>
      ${renderPicture(pile)} <b>${layoutName(t, layout)}</b>
      <small>${t('tileCount', { count: pile.spots.length })}</small>
      <small class="difficulty ${difficulty}">${t(`${difficulty}Pile`)}</small>
      <small class="best"
        >${best === undefined ? '' : t('layoutBest', { time: clockText(best) })}</small
      >
    </button>`;
  };

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<div class="layouts">${LAYOUT_NAMES.map(this.#renderLayout)}</div>`;
    return renderDialog(this, { t, title: t('pickLayout'), body });
  }
}
