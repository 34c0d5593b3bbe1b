import { CHANCE_TOLERANCE, roundChance } from '../../../model/chance.js';
import type { Translator } from '../../../text/translator.js';

const MOST_DECIMALS = 3;

/**
 * Percentages, to a tenth or as much finer as it takes to tell the first two apart. A risk never
 * looks like a certainty.
 */
export function chanceTexts(t: Translator, ...chances: number[]): string[] {
  const [first, second = first] = chances;
  const isSame = Math.abs(first - second) < CHANCE_TOLERANCE;
  for (let decimals = 1; ; decimals++) {
    const format = new Intl.NumberFormat(t.locale, {
      style: 'percent',
      maximumFractionDigits: decimals,
    });
    const texts = chances.map((chance, at) => {
      const shown = isSame && at === 1 ? first : chance;
      return format.format(roundChance(shown, decimals));
    });
    if (isSame || texts[0] !== texts[1] || decimals === MOST_DECIMALS) return texts;
  }
}
