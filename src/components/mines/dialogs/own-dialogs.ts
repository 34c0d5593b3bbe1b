import { html, type TemplateResult } from 'lit';
import type { BoardChoice } from '../../../model/mines/board-choice.js';
import { customSizeIn, preferencesIn } from '../../../model/mines/preferences.js';
import type { MinesSession } from '../../../model/mines/session.js';
import { bestTime } from '../../../model/records/best-time.js';
import type { Dialogs } from '../../shell/dialogs.js';
import type { Look } from '../../shell/look.js';
import { piece } from '../../shell/piece.js';
import type { GameView } from '../../shell/views.js';
import type { FiguresDialog } from '../figures/figures-dialog.js';
import type { QuickPlay } from '../quick-play/quick-play.js';
import type { MinesKey } from '../types.js';
import { quickPlayKeys } from './help.js';
import type { PickerDialog } from './picker-dialog.js';
import type { SettingsDialog } from './settings-dialog.js';

/** Minesweeper's own dialog, if one is open, or what it adds to Help. */
export function ownDialogs(
  { modal }: Dialogs,
  { t, theme, choices: shared }: Look<MinesKey>,
  { game, settings, scores, report }: MinesSession,
  choice: BoardChoice,
  quickPlay: QuickPlay,
  figures: () => TemplateResult,
): Pick<GameView, 'dialog' | 'helpPictures' | 'helpKeys'> {
  switch (modal) {
    case 'help':
      return {
        helpPictures: html`<mines-rule-pictures
          .t=${t}
          .asText=${theme === 'text'}
        ></mines-rule-pictures>`,
        helpKeys: quickPlay.isOffered ? quickPlayKeys(t, quickPlay.picksLevels) : [],
      };
    case 'figures':
      return { dialog: piece<FiguresDialog>('mines-figures-dialog', { t }, figures()) };
    case 'settings': {
      const choices = { ...preferencesIn(settings.values), ...shared };
      const settable = { t, choices, offersQuickPlay: quickPlay.isOffered };
      return { dialog: piece<SettingsDialog>('mines-settings-dialog', settable) };
    }
    case 'level': {
      const isInPlay = game.setup.origin === 'numbered' && !game.isFinal;
      const boards = { board: choice.numbered, custom: customSizeIn(settings.values), isInPlay };
      const readBest = (table: string): Promise<number | undefined> => bestTime(scores, table);
      return {
        dialog: piece<PickerDialog>('mines-picker-dialog', { t, ...boards, readBest, report }),
      };
    }
    default:
      return {};
  }
}
