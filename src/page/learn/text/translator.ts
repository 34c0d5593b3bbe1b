import { CHANCE_TOLERANCE, roundChance } from '../../../model/chance.js';
import { MINES_TEXT } from '../../../text/mines.js';
import { PUZZLE_TEXT } from '../../../text/puzzle.js';
import { translator, type Translator } from '../../../text/translator.js';
import { ar } from './ar.js';
import { de } from './de.js';
import { en, type LearnKey, type LearnText } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { zh } from './zh.js';

export const LEARN_TEXTS: Record<string, LearnText> = { en, de, es, fr, pt, ja, zh, ar };

export type LearnTranslator = Translator<
  LearnKey | keyof typeof MINES_TEXT | keyof typeof PUZZLE_TEXT
>;

/** Speaks Learn's own text, and the game's for the words that they share. */
export function learnTranslator(locale: string, overlay?: Record<string, string>): LearnTranslator {
  return translator({ ...MINES_TEXT, ...PUZZLE_TEXT }, locale, {
    ...(LEARN_TEXTS[locale.split('-')[0]] ?? en),
    ...overlay,
  });
}

/** Only certainty reads as 0% or 100%. */
export function chanceText(t: LearnTranslator, chance: number): string {
  if (chance > 0 && chance < 0.01 - CHANCE_TOLERANCE) return `<${t.percent(0.01)}`;
  if (chance < 1 && chance > 0.99 + CHANCE_TOLERANCE) return `>${t.percent(0.99)}`;
  return t.percent(roundChance(chance));
}
