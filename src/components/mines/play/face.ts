import { html, LitElement, type TemplateResult } from 'lit';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/face.css';
import type { Round } from '../../../model/mines/round.js';
import { tell } from '../../dom/events.js';
import type { Control } from '../../controls/controls.js';

export type Mood = 'calm' | 'tense' | 'won' | 'lost';

const EYES = 'M7 7.2v1.6M13 7.2v1.6';
const SMILE = 'M6 12.2q4 4 8 0';
/** What is drawn in lines, and what is filled. */
const FEATURES: Record<Mood, [lines: string, filled?: string]> = {
  calm: [EYES + SMILE],
  tense: ['M7 6.6v2.2M13 6.6v2.2M10 11.6a1.9 2.1 0 1 0 .1 0'],
  won: [
    `M2.5 8l2-1.4h11l2 1.4${SMILE}`,
    'M4.6 6.6h4.8v1.6a2.4 2.2 0 0 1-4.8 0zm6 0h4.8v1.6a2.4 2.2 0 0 1-4.8 0z',
  ],
  lost: ['M5.6 6.4l2.8 2.8m0-2.8L5.6 9.2m6-2.8l2.8 2.8m0-2.8l-2.8 2.8M6.4 14.6q3.6-3.6 7.2 0'],
};

/**
 * The classic theme's face, which follows the game.
 *
 * @fires game-command - With the name of its control.
 */
export class Face extends LitElement {
  static override styles = [baseStyles, css];
  static override properties = { mood: { reflect: true }, control: { attribute: false } };

  declare mood: Mood;
  declare control: Control;

  override render(): TemplateResult {
    const { name, label } = this.control;
    const [lines, filled = ''] = FEATURES[this.mood];
    const press = (): void => tell(this, 'game-command', name);
    return html`<button type="button" title=${label} aria-label=${label} @click=${press}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8.8" />
        <path d=${lines} fill="none" />
        <path d=${filled} stroke="none" />
      </svg>
    </button>`;
  }
}

export function renderFace(
  { isFinal, status }: Round,
  control?: Control,
  isPressing?: boolean,
): TemplateResult | undefined {
  const mood = isFinal ? status : isPressing ? 'tense' : 'calm';
  return control && html`<mines-face .mood=${mood} .control=${control}></mines-face>`;
}
