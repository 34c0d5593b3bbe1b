import { html, LitElement, svg, type TemplateResult } from 'lit';
import baseStyles from '../../../styles/base.css';
import css from '../../../styles/race.css';
import { cornersOf, type Run } from '../../model/race/run.js';
import { properties } from '../dom/properties.js';

/** A run with its words. */
export interface Lane {
  run: Run;
  name: string;
  /** How far it has come, or how it ended. */
  text: string;
  isOwn: boolean;
  /** How much of its bar is full. Missing in a result. */
  percent?: number;
}

/** Time runs along it, and what was cleared up. So a line is flat where the time went. */
function renderChart(lanes: Lane[]): TemplateResult {
  const longestMs = Math.max(1, ...lanes.map(({ run }) => run.elapsedMs));
  const line = ({ run, isOwn }: Lane): TemplateResult =>
    svg`<polyline class=${isOwn ? 'own' : ''} points=${cornersOf(run).map(([ms, percent]) => [(100 * ms) / longestMs, 100 - percent])} />`;
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${lanes.map(line)}
  </svg>`;
}

/** A race: its lanes beside the board or, as a `result`, its ranking with the chart of its paces. */
export class RaceView extends LitElement {
  static override styles = [baseStyles, css];
  static override properties = properties(['lanes', 'isResult']);

  declare lanes: Lane[];
  declare isResult?: boolean;

  override render(): TemplateResult {
    const { lanes, isResult } = this;
    const row = ({ name, text, isOwn, percent }: Lane, at: number): TemplateResult =>
      html`<li class=${isOwn ? 'own' : ''}>
        <span translate="no">${isResult ? `${at + 1}. ` : ''}${name}</span>
        <i .style=${`--full:${percent}%`}></i>
        <span>${text}</span>
      </li>`;
    // The status key reads the lanes out.
    return html`${isResult ? renderChart(lanes) : ''}
      <ol class=${isResult ? 'ranking' : 'lanes'} aria-hidden=${!isResult}>
        ${lanes.map(row)}
      </ol>`;
  }
}
