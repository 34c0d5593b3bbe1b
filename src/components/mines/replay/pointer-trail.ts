import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../../styles/pointer-trail.css';
import { sampleAt, type PointerSample } from '../../../model/mines/recording.js';
import { properties } from '../../dom/properties.js';

const TRAIL_MS = 1500;
/** A longer path is drawn with every second point, or third. */
const MOST_POINTS = 3000;
const PRESSES = ['left', 'right', 'chord'] as const;

/** A recorded pointer over the squares: its latest path and presses or, at the end, all of them. */
export class PointerTrail extends LitElement {
  static override styles = css;
  static override properties = properties(['trail', 'ms', 'rows', 'isTurned', 'showsAll']);

  declare trail: readonly PointerSample[];
  declare ms: number;
  /** Of the board, before it is turned. */
  declare rows: number;
  declare isTurned?: boolean;
  declare showsAll?: boolean;

  #pointOf = ({ x, y }: PointerSample): string =>
    this.isTurned ? `${this.rows - y} ${x}` : `${x} ${y}`;

  override render(): TemplateResult | typeof nothing {
    const { trail, ms, showsAll } = this;
    const from = showsAll ? 0 : Math.max(0, sampleAt(trail, ms - TRAIL_MS));
    const shown = trail.slice(from, sampleAt(trail, ms) + 1);
    const now = shown.at(-1);
    if (!now) return nothing;
    const kindOf = ({ buttons }: PointerSample): string => PRESSES[Math.min(buttons, 3) - 1] ?? '';
    const presses = shown.filter(
      ({ buttons }, at) => buttons & ~(trail[from + at - 1]?.buttons ?? 0),
    );
    const dots = (kind: string): string =>
      presses.map((press) => (kindOf(press) === kind ? `M${this.#pointOf(press)}h0` : '')).join('');
    const stride = Math.ceil(shown.length / MOST_POINTS);
    const path = shown.filter((_, at) => !(at % stride)).map(this.#pointOf);
    return html`<svg viewBox="0 0 1 1" aria-hidden="true" class=${showsAll ? 'all' : ''}>
      <path class="trail" d="M${path.join('L')}" />
      <path class="press left" d=${dots('left')} />
      <path class="press right" d=${dots('right')} />
      <path class="press chord" d=${dots('chord')} />
      <g transform="translate(${this.#pointOf(now)})">
        <circle class="held ${kindOf(now)}" r=".5" />
        <path class="pointer" d="M0 0v.8l.2-.18.15.33.15-.07-.15-.32h.27z" />
      </g>
    </svg>`;
  }
}
