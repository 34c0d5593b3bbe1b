import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import css from '../../../styles/replay-bar.css';
import { tell } from '../dom/events.js';
import { takeKey } from '../dom/grid-keys.js';
import { renderIconButton } from '../elements/buttons.js';
import { BACK_ICON, CLOSE_ICON, FORWARD_ICON, PAUSE_ICON, PLAY_ICON } from '../elements/icons.js';
import { BUTTON_STYLES } from '../elements/styles.js';
import type { Playback } from './controllers/replay-player.js';
import { replayCaption } from './narration.js';
import type { MinesTranslator } from './types.js';

/**
 * The controls of a replay.
 *
 * @fires replay-toggle - Play or pause.
 * @fires replay-step - With 1 or −1.
 * @fires replay-seek - With the step to show.
 * @fires replay-speed
 * @fires replay-close
 */
export class ReplayBar extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = {
    t: { attribute: false },
    playback: { attribute: false },
    isPinned: { attribute: false },
    takesFocus: { attribute: false },
  };

  declare t: MinesTranslator;
  declare playback: Playback;
  /** There is no game behind it to go back to. */
  declare isPinned?: boolean;
  declare takesFocus?: boolean;

  #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || this.isPinned) return;
    takeKey(event);
    tell(this, 'replay-close');
  };

  #onSeek = ({ target }: Event): void =>
    tell(this, 'replay-seek', (target as HTMLInputElement).valueAsNumber);

  override firstUpdated(): void {
    // The Scores dialog closes, and gives back the focus, a moment later.
    if (this.takesFocus) queueMicrotask(() => this.renderRoot.querySelector('button')!.focus());
  }

  #renderButton(label: string, icon: string, type: string, detail?: number): TemplateResult {
    return renderIconButton({ label, icon }, () => tell(this, type, detail));
  }

  override render(): TemplateResult {
    const { t } = this;
    const { step, steps, guesses, isPlaying, speed } = this.playback;
    const [toggleLabel, toggleIcon] = isPlaying ? [t('pause'), PAUSE_ICON] : [t('play'), PLAY_ICON];
    return html`<div
      class="replay"
      dir="ltr"
      role="group"
      aria-label=${t('replay')}
      @keydown=${this.#onKey}
    >
      ${this.#renderButton(toggleLabel, toggleIcon, 'replay-toggle')}
      ${this.#renderButton(t('stepBack'), BACK_ICON, 'replay-step', -1)}
      ${this.#renderButton(t('stepOn'), FORWARD_ICON, 'replay-step', 1)}
      <div>
        <svg viewBox="0 0 ${steps} 1" preserveAspectRatio="none" aria-hidden="true">
          <path d=${[...guesses].map((index) => `M${index + 1} 0v1`).join('')} />
        </svg>
        <input
          type="range"
          max=${steps}
          aria-label=${t('replay')}
          aria-valuetext=${replayCaption(t, this.playback)}
          .value=${live(String(step))}
          @input=${this.#onSeek}
        />
      </div>
      <button
        class="bare"
        aria-label="${t('replaySpeed')} ${speed}×"
        @click=${() => tell(this, 'replay-speed')}
      >
        ${speed}×
      </button>
      ${this.isPinned ? '' : this.#renderButton(t('close'), CLOSE_ICON, 'replay-close')}
    </div>`;
  }
}
