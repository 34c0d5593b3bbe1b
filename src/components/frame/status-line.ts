import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../styles/status-line.css';
import type { Control } from '../controls/controls.js';
import { DOWN_ICON, icon } from '../controls/icons.js';
import { ofKind, subtitleIn, renderReadings, type Reading } from '../controls/readings.js';
import { BUTTON_STYLES } from '../controls/styles.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import type { Fit } from './fit.js';
import { renderSegments } from './segments.js';

/**
 * The name of the board, and its counters.
 *
 * @slot - The classic theme's face, between the counters.
 *
 * @fires game-command - With the name of the `picker`.
 */
export class StatusLine extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['readings', 'picker', 'fit', 'hasSegments']);

  declare readings: Reading[];
  /** What a press on the title does. */
  declare picker?: Control;
  declare fit: Fit;
  /** The counters have seven-segment digits. */
  declare hasSegments?: boolean;

  #renderName(): TemplateResult {
    const { picker } = this;
    const [level, board] = ofKind(this.readings, 'title')[0] ?? [];
    const press = (): void => tell(this, 'game-command', picker!.name);
    return html`<div class="name">
      <dl>
        <dt><span>${level}</span>${picker && icon(DOWN_ICON)}</dt>
        <dd><bdi>${board}</bdi></dd>
      </dl>
      ${picker && html`<button aria-haspopup="dialog" aria-label="${level}, ${picker.label}" @click=${press}></button>`}
    </div>`;
  }

  override render(): TemplateResult {
    const { arrangement, isCramped, isTiny } = this.fit;
    const counters = ofKind(this.readings, 'counter');
    const others = ofKind(this.readings);
    const kind = !isTiny && arrangement !== 'tight' && subtitleIn(this.readings);
    const look = this.hasSegments ? 'classic' : 'modern';
    const room = `${isCramped ? 'cramped' : ''} ${isTiny ? 'tiny' : ''}`;
    return html`<div class="line ${arrangement} ${look} ${room}">
        ${isTiny ? nothing : this.#renderName()}
        ${
          this.hasSegments
            ? html`<div class="plain">${renderReadings(others)}</div>
                <div class="counters">
                  <slot></slot>${renderReadings(counters, renderSegments)}
                </div>`
            : html`<div class="counters">${renderReadings([...counters, ...others])}</div>`
        }
      </div>
      ${kind ? html`<p class="subtitle">${kind}</p>` : nothing}`;
  }
}
