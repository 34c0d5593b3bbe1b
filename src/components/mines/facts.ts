import backdrop from '../../../styles/art/mines-backdrop.svg';
import type { Level } from '../../model/board/levels.js';
import type { Round } from '../../model/mines/round.js';
import { MINES_TEXT } from '../../text/mines.js';
import type { GameFacts } from '../shell/views.js';
import { figures } from './figures/figures.js';
import { minesHelp } from './dialogs/help.js';
import { nameBoard, nameTable } from './table-names.js';
import type { MinesKey } from './types.js';
import { writeLink } from '../../model/mines/link.js';

export const MINES: GameFacts<Round, MinesKey> = {
  prefix: 'mines',
  english: MINES_TEXT,
  product: 'minesweeper',
  backdrop,
  nameBoard,
  describe: (t, { table }) => nameTable(t, table),
  nameTable,
  nameLevel: (t, level) => t(level as Level),
  linkTo: (page, setup, runs) => page.linkTo(writeLink(setup, runs)),
  help: minesHelp,
  figures,
  remedies: {
    tooDense: 'useSafe',
    tooDenseForEasy: 'level',
    tooDenseForLogic: 'level',
    tooPlain: 'level',
  },
};
