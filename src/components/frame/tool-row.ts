import { LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/tool-row.css';
import { properties } from '../dom/properties.js';
import { renderControl } from '../controls/buttons.js';
import type { Control } from '../controls/controls.js';
import type { Fit } from './fit.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/** So many stay where the row shares its line, or is narrow. */
const FEW = 2;

/** The one tool that is pressed all through a game is large, and has its label. */
const isSwitch = ({ name }: Control): boolean => name === 'flagMode';

/** How many of the tools the row has room for. */
export function toolsInSight(tools: Control[], fit?: Fit): number {
  const { arrangement, isSmall } = fit ?? {};
  if (arrangement !== 'tight' && !(arrangement === 'side' && isSmall)) return tools.length;
  // The switch takes the room of two more.
  return isSmall || tools.some(isSwitch) ? FEW : 2 * FEW;
}

/**
 * The small buttons under the board.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class ToolRow extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = properties(['controls', 'fit']);

  /** The most used first. */
  declare controls: Control[];
  declare fit?: Fit;

  override render(): TemplateResult[] {
    const { arrangement, isSmall, isTall } = this.fit ?? {};
    const shown = this.controls.slice(0, toolsInSight(this.controls, this.fit));
    // On a phone, the most used is the nearest to the thumb.
    if (isTall || arrangement === 'tight') shown.reverse();
    const hasRoom = arrangement !== 'side' && !isSmall;
    return shown.map((each) =>
      renderControl(this, each, hasRoom && isSwitch(each) ? 'inline' : 'bare'),
    );
  }
}
