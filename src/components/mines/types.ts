import type { BOARD_TEXT } from '../../text/board.js';
import type { MINES_TEXT } from '../../text/mines.js';
import type { Translator } from '../../text/translator.js';

export type MinesKey = keyof typeof MINES_TEXT;
export type MinesTranslator = Translator<MinesKey>;

/** What a puzzle has too. */
export type BoardKey = keyof typeof BOARD_TEXT;
export type BoardTranslator = Translator<BoardKey>;
