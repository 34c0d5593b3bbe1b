import { html, LitElement, type TemplateResult } from 'lit';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/visit-list.css';
import { meanMs, type Visit, type VisitedGame } from '../../../model/mines/visit.js';
import { timeText } from '../../../model/time-text.js';
import { properties } from '../../dom/properties.js';
import { speedText } from '../figures/figures.js';
import type { MinesTranslator } from '../types.js';

const MOST_ROWS = 10;

/** This visit's games in Quick play, for the side panel. */
export class VisitList extends LitElement {
  static override styles = [baseStyles, css];
  static override properties = properties(['t', 'games']);

  declare t: MinesTranslator;
  declare games: readonly VisitedGame[];

  override render(): TemplateResult {
    const { t, games } = this;
    const mean = meanMs(games);
    const score = { won: games.filter(({ won }) => won).length, played: games.length };
    const row = (game: VisitedGame): TemplateResult =>
      html`<tr class=${game.won ? 'won' : ''}>
        <td>${timeText(game.elapsedMs)}</td>
        <td>${speedText(game)}</td>
        <td>${t.percent(game.percent / 100)}</td>
      </tr>`;
    return html`<h2>${t('thisVisit')}</h2>
      <p>
        ${t('visitScore', score)}${mean === undefined ? '' : ` · ${t('visitMean', { time: timeText(mean) })}`}
      </p>
      <table>
        <tr>
          <th>${t('time')}</th>
          <th>${t('speed')}</th>
          <th>${t('endCleared')}</th>
        </tr>
        ${games.slice(0, MOST_ROWS).map(row)}
      </table>`;
  }
}

export function renderVisit(t: MinesTranslator, { games }: Visit): TemplateResult | undefined {
  return games[0] && html`<mines-visit slot="end" .t=${t} .games=${games}></mines-visit>`;
}
