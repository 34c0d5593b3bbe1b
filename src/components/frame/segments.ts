import { html, type TemplateResult } from 'lit';

const ACROSS = 'l1.5-1.3h6.2l1.5 1.3-1.5 1.3h-6.2z';
const DOWN = 'l1.3 1.4v6.1l-1.3 1.4-1.3-1.4v-6.1z';
/** Top, upper right, lower right, bottom, lower left, upper left, middle: each with pointed ends. */
const BARS = [
  `m1.4 1.3${ACROSS}`,
  `m10.7 1.7${DOWN}`,
  `m10.7 11.4${DOWN}`,
  `m1.4 20.7${ACROSS}`,
  `m1.3 11.4${DOWN}`,
  `m1.3 1.7${DOWN}`,
  `m1.4 11${ACROSS}`,
];
/** For each digit, a bit for each bar that is lit. */
const DIGITS = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111];
const MINUS = 64;

/** A counter, or a time as its seconds, in seven-segment digits with the unlit bars faint behind. */
export function renderSegments(value: string | number): TemplateResult {
  const count = `${value}`.split(':').reduce((sum, part) => 60 * sum + +part, 0);
  const text = count < 0 ? `-${`${-count}`.padStart(2, '0')}` : `${count}`.padStart(3, '0');
  let lit = '';
  let unlit = '';
  let left = 1;
  for (const symbol of text) {
    for (const [index, bar] of BARS.entries()) {
      if (((DIGITS[+symbol] ?? MINUS) >> index) & 1) lit += `M${left} 0${bar}`;
      else unlit += `M${left} 0${bar}`;
    }
    left += 14;
  }
  return html`<svg class="segments" viewBox="-1 -2 ${left + 1} 26" aria-hidden="true">
    <path d=${unlit} opacity=".14" />
    <path d=${lit} />
  </svg>`;
}
