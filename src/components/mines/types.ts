import type { MINES_TEXT } from '../../text/mines.js';
import type { Translator } from '../../text/translator.js';

export type MinesKey = keyof typeof MINES_TEXT;
export type MinesTranslator = Translator<MinesKey>;
