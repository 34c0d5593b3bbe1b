import { LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/status.css';
import { renderReadings, type Reading } from './controls.js';
import { BASE_STYLES } from './styles.js';

/** The line above the board. Each game registers it under its own prefix. */
export class StatusLine extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css)];
  static override properties = { readings: { attribute: false } };

  declare readings?: Reading[];

  override render(): TemplateResult {
    return renderReadings(this.readings ?? []);
  }
}
