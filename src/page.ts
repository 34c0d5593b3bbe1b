import contours from '../styles/art/mines-backdrop.svg';
import { keyValuesOf } from './components/dom/browser-storage.js';
import './mines-game.js';
import './mahjongg-game.js';
import './mines-puzzle.js';
import './page/embed/index.js';
import { LayoutKeeper } from './page/layouts/index.js';
import './page/learn/index.js';
import './page/riddles/index.js';
import { backupSection } from './page/backup/index.js';
import { BoardFiles } from './page/board-files.js';
import { embedTranslator } from './page/embed/text/translator.js';
import { handKeysTo } from './page/keys.js';
import { choosePageLanguage } from './page/language.js';
import { learnTranslator } from './page/learn/text/translator.js';
import { followAddress } from './page/navigation.js';
import { keepOffline } from './page/offline.js';
import { PageStorage } from './page/page-storage.js';
import { askForPersistence } from './page/persistence.js';
import { followTheme } from './page/theme.js';

const t = choosePageLanguage();
const mines = document.querySelector('mines-game')!;
const mahjongg = document.querySelector('mahjongg-game')!;
const riddles = document.querySelector('riddles-view')!;
const learn = document.querySelector('learn-view')!;
const embed = document.querySelector('embed-builder')!;
const storage = new PageStorage(keyValuesOf('localStorage'));
const backup = backupSection(t, mines, mahjongg, storage);
const layouts = new LayoutKeeper(t, storage, mahjongg);
const files = new BoardFiles(
  t,
  [mines, mahjongg],
  document.querySelector('dialog')!,
  backup,
  layouts,
);

// The query is this visit's own, such as a campaign's mark.
mines.shareUrl = mines.puzzleUrl = location.href.split(/[?#]/)[0];
mahjongg.shareUrl = `${mines.shareUrl}#mahjongg`;
learn.t = riddles.t = learnTranslator(t.locale);
learn.storage = riddles.storage = storage;
addEventListener('storage', ({ key }) => storage.hear(key));
learn.game = mines;
embed.t = embedTranslator(t.locale);
document.querySelector('.chart')!.innerHTML = contours;
followAddress(t, { mines, mahjongg, riddles, learn, embed }, files);
followTheme([mines, mahjongg]);
handKeysTo([mines, mahjongg, riddles, learn]);
keepOffline();
askForPersistence();
