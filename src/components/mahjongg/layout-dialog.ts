import { html, LitElement, svg, type TemplateResult } from 'lit';
import css from '../../../styles/layout-dialog.css';
import { BY_DIFFICULTY, type OwnLayout, type Wins } from '../../model/mahjongg/collection.js';
import { idOf } from '../../model/mahjongg/picture.js';
import { Shape, spotsOf } from '../../model/mahjongg/shape.js';
import { clockText } from '../../model/time-text.js';
import { icon, TICK_ICON } from '../controls/icons.js';
import { Modal } from '../dialogs/modal.js';
import { properties } from '../dom/properties.js';
import { answer, renderDialog } from '../dialogs/dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';
import { Geometry } from './geometry.js';
import { layoutName } from './names.js';
import type { MahjonggKey, MahjonggTranslator } from './types.js';

function renderPicture(shape: Shape): TemplateResult {
  const geometry = new Geometry(shape);
  const { columns, rows } = geometry.size;
  return html`<svg viewBox="-.2 -.2 ${columns + 0.4} ${rows + 0.4}" aria-hidden="true">
    ${geometry.outlinesOf(shape.spots).map((path) => svg`<path d=${path}/>`)}
  </svg>`;
}

/**
 * The layouts as small pictures, by difficulty. Those that are won have a tick and the best time.
 *
 * @fires layout-pick - With the layout's name or picture.
 * @fires dialog-close
 */
export class LayoutDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['t', 'layout', 'own', 'wins', 'suits']);

  declare t: MahjonggTranslator;
  declare layout: string;
  declare own: readonly OwnLayout[];
  declare wins?: Wins;
  /** Such layouts come first in their group. */
  declare suits: (layout: string) => boolean;

  constructor() {
    super();
    new Modal(this);
  }

  #renderLayout = (layout: string): TemplateResult => {
    const { t } = this;
    const id = idOf(layout);
    const spots = spotsOf(layout);
    const best = this.wins?.get(id);
    const name = this.own.find((each) => each.layout === layout)?.name || layoutName(t, id);
    const pick = (): void => answer(this, 'layout-pick', layout);
    const won = best === Infinity ? t('won') : t('layoutBest', { time: clockText(best!) });
    return html`<button type="button" aria-current=${layout === this.layout} @click=${pick}>
      ${renderPicture(new Shape(spots))} <b dir="auto">${name}</b>
      <small>${t('tileCount', { count: spots.length })}</small>
      <small class="best">${best === undefined ? '' : [icon(TICK_ICON), won]}</small>
    </button>`;
  };

  override render(): TemplateResult {
    const { t, own, suits, wins } = this;
    const groups = Object.entries<string[]>({
      own: own.map(({ layout }) => layout),
      ...BY_DIFFICULTY,
    });
    const body = groups.map(([name, layouts]) => {
      const won = layouts.filter((layout) => wins?.has(idOf(layout)));
      const suitingFirst = new Set([...layouts.filter(suits), ...layouts]);
      return html`<section ?hidden=${!layouts.length}>
        <h3>${t(`${name}Pile` as MahjonggKey)} <small>${won.length}/${layouts.length}</small></h3>
        ${[...suitingFirst].map(this.#renderLayout)}
      </section>`;
    });
    return renderDialog(this, { t, title: t('pickLayout'), body });
  }
}
