import { LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/tool-row.css';
import { renderControl } from './buttons.js';
import type { Control } from './controls.js';
import { BUTTON_STYLES } from './styles.js';

/**
 * The small buttons under the board.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class ToolRow extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = { controls: { attribute: false } };

  declare controls: Control[];

  override render(): TemplateResult[] {
    return this.controls.map((control) => renderControl(this, control));
  }
}
