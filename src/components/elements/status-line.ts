import { LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/status-line.css';
import { renderReadings, type Reading } from './readings.js';
import { BASE_STYLES } from './styles.js';

/** The line above the board. */
export class StatusLine extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css)];
  static override properties = { readings: { attribute: false } };

  declare readings?: Reading[];

  override render(): TemplateResult {
    return renderReadings(this.readings ?? []);
  }
}
