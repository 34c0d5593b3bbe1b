import type { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { Translator } from '../../text/translator.js';

export type MahjonggKey = keyof typeof MAHJONGG_TEXT;
export type MahjonggTranslator = Translator<MahjonggKey>;
