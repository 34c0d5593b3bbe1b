import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../../styles/replay-bar.css';
import type { Moment } from '../../../model/mines/review.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderButton, renderControl, renderIconButton } from '../../controls/buttons.js';
import type { Control } from '../../controls/controls.js';
import { BACK_ICON, FORWARD_ICON, PAUSE_ICON, PLAY_ICON } from '../../controls/icons.js';
import { renderReadings, type Reading } from '../../controls/readings.js';
import { BUTTON_STYLES } from '../../controls/styles.js';
import type { Playback } from './replay.js';
import type { MinesTranslator } from '../types.js';

/**
 * The controls of a replay.
 *
 * @slot - The timeline.
 *
 * @fires replay-toggle - Play or pause.
 * @fires replay-step - With 1 or −1.
 * @fires review-open - With the next moment.
 * @fires game-command - With the name of one of `controls`.
 * @fires replay-speed
 */
export class ReplayBar extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties([
    't',
    'playback',
    'moments',
    'open',
    'controls',
    'figures',
    'rematch',
    'takesFocus',
  ]);

  declare t: MinesTranslator;
  declare playback: Playback;
  /** Without them there is no Review button. */
  declare moments?: readonly Moment[];
  declare open?: Moment;
  declare controls?: Control[];
  /** Of another program's replay, with the offer to play its board. */
  declare figures?: Reading[];
  declare rematch?: Control;
  declare takesFocus?: boolean;

  override firstUpdated(): void {
    // The Scores dialog closes, and gives back the focus, a moment later.
    if (this.takesFocus) queueMicrotask(() => this.renderRoot.querySelector('button')!.focus());
  }

  #renderButton(look: Omit<Control, 'name'>, type: string, detail?: number): TemplateResult {
    return renderIconButton(look, () => tell(this, type, detail));
  }

  #renderReview(moments: readonly Moment[]): TemplateResult {
    const done = moments.indexOf(this.open!) + 1;
    const openNext = (): void => tell(this, 'review-open', moments[done % moments.length]);
    return html`<button class="review" @click=${openNext}>
      ${this.t('review')} <small>${done ? `${done}/` : ''}${moments.length}</small>
    </button>`;
  }

  #renderFigures(figures: Reading[]): TemplateResult {
    const { rematch } = this;
    return html`<div class="figures">
      ${renderReadings(figures)}
      ${rematch && renderButton(rematch.label, () => tell(this, 'game-command', rematch.name))}
    </div>`;
  }

  override render(): TemplateResult {
    const { t } = this;
    const { isPlaying, speed } = this.playback;
    const toggle = isPlaying
      ? { label: t('pause'), icon: PAUSE_ICON, sign: '||' }
      : { label: t('play'), icon: PLAY_ICON, sign: '|>' };
    return html`<div class="replay" dir="ltr" role="group" aria-label=${t('replay')}>
      <slot></slot>
      ${this.#renderButton(toggle, 'replay-toggle')}
      ${this.#renderButton({ label: t('stepBack'), icon: BACK_ICON, sign: '<' }, 'replay-step', -1)}
      ${this.#renderButton({ label: t('stepOn'), icon: FORWARD_ICON, sign: '>' }, 'replay-step', 1)}
      <button
        class="bare"
        aria-label="${t('replaySpeed')} ${speed}×"
        @click=${() => tell(this, 'replay-speed')}
      >
        ${speed}×
      </button>
      <span>${this.moments?.length ? this.#renderReview(this.moments) : ''}</span>
      ${this.controls?.map((control) => renderControl(this, control))}
      ${this.figures && this.#renderFigures(this.figures)}
    </div>`;
  }
}
