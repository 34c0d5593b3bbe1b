import { html, LitElement, type TemplateResult } from 'lit';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/result-line.css';
import { properties } from '../../dom/properties.js';
import { renderReadings, type Reading } from '../../controls/readings.js';

/** The result in Quick play: a game's figures, over a few words on how it ended. */
export class ResultLine extends LitElement {
  static override styles = [baseStyles, css];
  static override properties = properties(['figures', 'notes']);

  declare figures: Reading[];
  /** The outcome, and then the weightiest first. Those that find no room are out of sight. */
  declare notes: string[];

  override render(): TemplateResult {
    return html`${renderReadings(this.figures)}
      <p>${this.notes.map((note) => html`<span>${note}</span> `)}</p>`;
  }
}
