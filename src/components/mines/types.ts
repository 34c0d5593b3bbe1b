import type { MINES_TEXT } from '../../text/mines.js';
import type { Translator } from '../common/messages.js';
import type { Shell } from '../common/shell.js';
import type { Minesweeper } from '../../model/mines/minesweeper.js';

export type MinesKey = keyof typeof MINES_TEXT;
export type MinesTranslator = Translator<MinesKey>;
export type MinesShell = Shell<Minesweeper, MinesKey>;
