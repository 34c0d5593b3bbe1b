import { LitElement, unsafeCSS } from 'lit';
import css from '../../../styles/confetti.css';

const COLOURS = ['#e5323b', '#ffc933', '#2fb56b', '#3b82f6', '#a566e8'];
const FLIGHT_MS = 1500;

/** Throws paper over its box, once, unless the player has asked for less motion. */
export class Confetti extends LitElement {
  static override styles = unsafeCSS(css);

  /** `strength` is 1 for a win, and more for a best time. */
  burst(strength: number): void {
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const { width, height } = this.getBoundingClientRect();
    for (let piece = 0; piece < 36 * strength; piece++) {
      const paper = this.renderRoot.appendChild(document.createElement('i'));
      const across = (Math.random() - 0.5) * Math.min(width, 400 + 200 * strength);
      const up = (0.1 + 0.3 * Math.random()) * height;
      const spin = `1 ${Math.random()} 1 ${400 + 900 * Math.random()}deg`;
      paper.style.setProperty('background', COLOURS[piece % COLOURS.length]);
      const path = [
        { translate: '0 0', opacity: 1, easing: 'ease-out' },
        { translate: `${across * 0.7}px ${-up}px`, opacity: 1, offset: 0.3, easing: 'ease-in' },
        { translate: `${across}px ${height * 0.4}px`, rotate: spin, opacity: 0 },
      ];
      const timing = { duration: FLIGHT_MS, delay: 200 * strength * Math.random() };
      paper.animate(path, timing).onfinish = () => paper.remove();
    }
  }
}
