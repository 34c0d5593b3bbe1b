import { translator, type CommonKey, type Translator } from '../../../text/translator.js';
import { ENGLISH, type PageKey } from '../../language.js';
import { ar } from './ar.js';
import { de } from './de.js';
import { en, type EmbedText } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { zh } from './zh.js';

export const EMBED_TEXTS: Record<string, EmbedText> = { en, de, es, fr, pt, ja, zh, ar };

export type EmbedKey = keyof EmbedText | PageKey | CommonKey;
export type EmbedTranslator = Translator<EmbedKey>;

/** Speaks the builder's own text, and the page's for the words that they share. */
export function embedTranslator(locale: string): EmbedTranslator {
  return translator(ENGLISH, locale, EMBED_TEXTS[locale.split('-')[0]] ?? en);
}
