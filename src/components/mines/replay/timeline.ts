import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/timeline.css';
import type { Moment } from '../../../model/mines/review.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import type { Playback } from './replay.js';
import { MOMENT_NAMES, replayCaption } from '../narration.js';
import type { MinesTranslator } from '../types.js';

/** A press this many pixels beside a mark is meant for it. */
const REACH_PX = 22;
/** More would only cover each other. */
const MOST_MARKS = 500;

/**
 * The slider of a replay, with a mark above it for each moment. Marks can stand too close to be
 * buttons, so a press goes to the nearest; keys reach them through the Review button.
 *
 * @fires replay-seek - With the step to show.
 * @fires review-open - With the moment to open.
 */
export class Timeline extends LitElement {
  static override styles = [baseStyles, css];
  static override properties = properties(['t', 'playback', 'moments', 'open']);

  declare t: MinesTranslator;
  declare playback: Playback;
  declare moments?: readonly Moment[];
  declare open?: Moment;

  #onSeek = ({ target }: Event): void =>
    tell(this, 'replay-seek', (target as HTMLInputElement).valueAsNumber);

  #onPress = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distance = ({ step }: Moment): number =>
      Math.abs(left + (width * step) / this.playback.steps - clientX);
    const [nearest] = this.moments?.toSorted((a, b) => distance(a) - distance(b)) ?? [];
    if (nearest && distance(nearest) < REACH_PX) tell(this, 'review-open', nearest);
  };

  /** One moment for each place, where the open one comes first. */
  get #marked(): Moment[] {
    const { moments = [], open, playback } = this;
    const placeOf = ({ step }: Moment): number => Math.floor((MOST_MARKS * step) / playback.steps);
    const byPlace = new Map(moments.map((moment) => [placeOf(moment), moment]));
    if (open) byPlace.set(placeOf(open), open);
    return [...byPlace.values()];
  }

  #renderMark = (moment: Moment): TemplateResult =>
    html`<i
      class="${moment.kind} ${moment === this.open ? 'open' : ''}"
      title=${this.t(MOMENT_NAMES[moment.kind])}
      .style=${`left:${(100 * moment.step) / this.playback.steps}%`}
    ></i>`;

  override render(): TemplateResult {
    const { t, playback, moments, open } = this;
    return html`<div aria-hidden="true" @click=${this.#onPress}>
        ${guard([t, moments, open], () => this.#marked.map(this.#renderMark))}
      </div>
      <input
        type="range"
        max=${playback.steps}
        aria-label=${t('replay')}
        aria-valuetext=${replayCaption(t, playback, moments)}
        .value=${String(playback.step)}
        @input=${this.#onSeek}
      />`;
  }
}
