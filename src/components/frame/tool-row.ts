import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/tool-row.css';
import { renderControl } from '../controls/buttons.js';
import type { Control } from '../controls/controls.js';
import { BUTTON_STYLES } from '../controls/styles.js';
import { properties } from '../dom/properties.js';
import type { Fit } from './fit.js';
import { isClassic } from './places.js';

/** What a press on the board does. They are the parts of one switch. */
const isSwitch = ({ name }: Control): boolean => ['dig', 'flag', 'note'].includes(name);

/**
 * The buttons under the board.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class ToolRow extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['controls', 'fit']);

  declare controls: Control[];
  declare fit: Pick<Fit, 'isCramped' | 'arrangement'>;

  override render(): TemplateResult {
    const { controls, fit } = this;
    const hasLabels = !fit.isCramped && fit.arrangement !== 'tight';
    const parts = controls.filter(isSwitch);
    const draw = (control: Control): unknown => {
      if (!isSwitch(control)) return renderControl(this, control, hasLabels ? 'tool' : 'bare');
      if (control !== parts[0]) return undefined;
      const look = hasLabels ? 'inline' : 'bare';
      return html`<div class="switch">
        ${parts.map((part) => renderControl(this, part, look))}
      </div>`;
    };
    const classic = controls.filter(isClassic);
    return html`<div class="row ${fit.arrangement}">
      <div class="classic" part="toolbar" ?hidden=${!classic.length}>${classic.map(draw)}</div>
      ${controls.slice(classic.length).map(draw)}
    </div>`;
  }
}
