import { LAYOUT_FILE_PROBLEMS } from '../model/formats/layouts/found.js';
import { PICTURE_PROBLEMS } from '../model/mahjongg/picture.js';
import { LINK_PROBLEMS } from '../model/race/link-text.js';
import { POSITION_TEXT_PROBLEMS } from '../model/formats/position-text.js';
import { FORMAT_PROBLEMS } from '../model/formats/problems.js';
import { RECORDING_PROBLEMS } from '../model/mines/recording-text.js';
import { INPUT_PROBLEMS } from '../model/input.js';
import { PLACE_PROBLEMS } from '../model/mahjongg/snapshot.js';
import { LAYOUT_PROBLEMS } from '../model/board/layout.js';
import { GAP_PROBLEMS, POSITION_PROBLEMS } from '../model/board/start-position.js';
import { RULES_PROBLEMS } from '../model/board/rules.js';
import { PUZZLE_PROBLEMS } from '../model/puzzle/setup.js';
import { IMPORT_PROBLEMS } from '../model/records/record-files.js';
import { SOLVER_PROBLEMS } from '../model/solver/problems.js';
import { STORAGE_PROBLEMS } from '../model/storage/problems.js';
import { COMMON_TEXT } from './common.js';
import { MAHJONGG_TEXT } from './mahjongg.js';
import { MESSAGE_PROBLEMS } from './messages.js';
import { MINES_TEXT } from './mines.js';
import { PAGE_TEXT } from './page.js';
import type { Phrase } from './phrase.js';
import { PUZZLE_TEXT } from './puzzle.js';

/** All that a player can read or hear. It is in sections so that a bundle holds only its own. */
export const SECTIONS = [
  COMMON_TEXT,
  MINES_TEXT,
  MAHJONGG_TEXT,
  PAGE_TEXT,
  INPUT_PROBLEMS,
  LAYOUT_PROBLEMS,
  RULES_PROBLEMS,
  SOLVER_PROBLEMS,
  LINK_PROBLEMS,
  FORMAT_PROBLEMS,
  POSITION_TEXT_PROBLEMS,
  STORAGE_PROBLEMS,
  IMPORT_PROBLEMS,
  POSITION_PROBLEMS,
  GAP_PROBLEMS,
  RECORDING_PROBLEMS,
  MESSAGE_PROBLEMS,
  PLACE_PROBLEMS,
  PICTURE_PROBLEMS,
  LAYOUT_FILE_PROBLEMS,
  PUZZLE_TEXT,
  PUZZLE_PROBLEMS,
] as const;

type KeysOf<Section> = Section extends unknown ? keyof Section : never;

/** A translation has every key of every section. */
export type Catalogue = Record<KeysOf<(typeof SECTIONS)[number]>, Phrase>;
