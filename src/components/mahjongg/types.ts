import type { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import type { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { Translator } from '../common/messages.js';
import type { Shell } from '../common/shell.js';

export type MahjonggKey = keyof typeof MAHJONGG_TEXT;
export type MahjonggTranslator = Translator<MahjonggKey>;
export type MahjonggShell = Shell<Mahjongg, MahjonggKey>;
