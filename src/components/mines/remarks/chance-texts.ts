import type { Translator } from '../../../text/translator.js';

const MOST_DECIMALS = 3;
/** Equal chances can differ in their last digits, which must not read as a difference. */
const SAME = 1e-9;

/**
 * Percentages, to a tenth or as much finer as it takes to tell the first two apart. A risk never
 * looks like a certainty.
 */
export function chanceTexts(t: Translator, ...chances: number[]): string[] {
  const [first, second = first] = chances;
  const isSame = Math.abs(first - second) < SAME;
  for (let decimals = 1; ; decimals++) {
    const least = 0.01 / 10 ** decimals;
    const format = new Intl.NumberFormat(t.locale, {
      style: 'percent',
      maximumFractionDigits: decimals,
    });
    const texts = chances.map((chance, at) => {
      const shown = isSame && at === 1 ? first : chance;
      return format.format(shown % 1 ? Math.min(1 - least, Math.max(least, shown)) : shown);
    });
    if (isSame || texts[0] !== texts[1] || decimals === MOST_DECIMALS) return texts;
  }
}
