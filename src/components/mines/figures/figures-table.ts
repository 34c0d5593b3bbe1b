import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../../styles/figures-table.css';
import type { BestFigures } from '../../../model/mines/best-known.js';
import type { Figures } from '../../../model/mines/figures.js';
import { timeText } from '../../../model/time-text.js';
import { properties } from '../../dom/properties.js';
import { renderControl } from '../../controls/buttons.js';
import type { Control } from '../../controls/controls.js';
import { BUTTON_STYLES } from '../../controls/styles.js';
import { efficiencyText, solvedText, speedText } from './figures.js';
import type { MinesTranslator } from '../types.js';

const row = (name: string, ...values: (string | number)[]): TemplateResult =>
  html`<tr>
    <th scope="row">${name}</th>
    ${values.map((value) => html`<td>${value}</td>`)}
  </tr>`;

/**
 * The pace and the clicks of one game.
 *
 * @fires game-command - With the name of `watch`.
 */
export class FiguresTable extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['t', 'figures', 'best', 'watch']);

  declare t: MinesTranslator;
  declare figures: Figures;
  declare best?: BestFigures;
  /** Plays the best known clicks. */
  declare watch?: Control;

  #renderBest(best: BestFigures): TemplateResult {
    const { t, watch } = this;
    const { clicks: count, isOwn } = best;
    const value = count ? `${t('clickCount', { count })} · ${efficiencyText(t, best)}` : '…';
    const control = watch && !isOwn && { ...watch, disabled: !count };
    return html`<div class="best">
      <p>${t('bestKnown')} <b>${value}</b></p>
      ${control ? renderControl(this, control, 'inline') : nothing}
    </div>`;
  }

  override render(): TemplateResult {
    const { t, figures, best } = this;
    const { elapsedMs, estimatedMs, effective, wasted } = figures;
    return html`<div class="tables">
        <table>
          ${row(t('threeBV'), solvedText(figures))} ${row(t('speed'), speedText(figures))}
          ${row(t(estimatedMs ? 'estimatedTime' : 'time'), timeText(estimatedMs ?? elapsedMs))}
          ${row(t('efficiency'), efficiencyText(t, figures))}
        </table>
        <table>
          <tr>
            <th scope="col">${t('clicks')} <b>${figures.clicks}</b></th>
            <th scope="col">${t('effective')}</th>
            <th scope="col">${t('wasted')}</th>
          </tr>
          ${row(t('digs'), effective.reveal, wasted.reveal)}
          ${row(t('chords'), effective.chord, wasted.chord)}
          ${row(t('flags'), effective.flag, wasted.flag)}
        </table>
      </div>
      ${best && this.#renderBest(best)}
      <p class="meaning">${t('threeBV')}: ${t('threeBVMeans')}</p>`;
  }
}
