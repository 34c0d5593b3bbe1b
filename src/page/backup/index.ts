import { BrowserStorage } from '../../components/dom/browser-storage.js';
import { logBug } from '../../components/dom/bugs.js';
import { define } from '../../components/dom/define.js';
import { IndexedDb } from '../../components/dom/indexed-db.js';
import type { MahjonggGame } from '../../components/mahjongg/mahjongg-game.js';
import type { MinesGame } from '../../components/mines/mines-game.js';
import { keepRecent } from '../../model/mines/recent.js';
import type { Stores } from '../../model/play/stores.js';
import type { KeepRecent } from '../../model/records/recent-keeper.js';
import { Refusal } from '../../model/refusal.js';
import type { PageTranslator } from '../language.js';
import { mergedLayouts, OWN_LAYOUTS } from '../layouts/own-layouts.js';
import { DRILL_SCORES, mergedScores } from '../learn/drills/drill-scores.js';
import { LEARN_DATABASE } from '../learn/mistakes/mistake-rows.js';
import type { PageStorage } from '../page-storage.js';
import { merged, PROGRESS } from '../riddles/progress.js';
import { BackupSection } from './backup-section.js';
import type { Parts } from './backup.js';
import { documentPart, lessonsPart, mistakesPart, recordsPart, settingsPart } from './parts.js';

define({ 'backup-section': BackupSection });

/** Opens a game's storage as another element would, so the game hears of what is written. */
function opener(game: MinesGame | MahjonggGame, keep?: KeepRecent): () => Stores {
  // The game itself tells the player of trouble with its storage.
  const report = (error: unknown): void => void (error instanceof Refusal || logBug(game, error));
  return () => new BrowserStorage(game.localName, report, keep).open(game.storageKey);
}

export function backupSection(
  t: PageTranslator,
  mines: MinesGame,
  mahjongg: MahjonggGame,
  storage: PageStorage,
): BackupSection {
  const openMines = opener(mines, keepRecent);
  const openMahjongg = opener(mahjongg);
  const parts: Parts = {
    'mines-game': recordsPart(mines, openMines),
    'mines-settings': settingsPart(openMines),
    'mahjongg-game': recordsPart(mahjongg, openMahjongg),
    'mahjongg-settings': settingsPart(openMahjongg),
    lessons: lessonsPart(() => localStorage),
    drills: documentPart(storage, 'drills', DRILL_SCORES, mergedScores),
    riddles: documentPart(storage, 'riddles', PROGRESS, merged),
    layouts: documentPart(storage, 'layouts', OWN_LAYOUTS, mergedLayouts),
    // After the records, because Learn forgets a mistake whose game is not there.
    mistakes: mistakesPart(new IndexedDb(LEARN_DATABASE)),
  };
  return Object.assign(document.createElement('backup-section'), { t, parts });
}

declare global {
  interface HTMLElementTagNameMap {
    'backup-section': BackupSection;
  }
}
