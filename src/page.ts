import contours from '../styles/art/mines-backdrop.svg';
import './mines-game.js';
import './mahjongg-game.js';
import './mines-puzzle.js';
import './page/embed/index.js';
import './page/learn/index.js';
import { backupSection } from './page/backup/index.js';
import { BoardFiles } from './page/board-files.js';
import { embedTranslator } from './page/embed/text/translator.js';
import { handKeysTo } from './page/keys.js';
import { choosePageLanguage } from './page/language.js';
import { learnTranslator } from './page/learn/text/translator.js';
import { followAddress } from './page/navigation.js';
import { keepOffline } from './page/offline.js';
import { askForPersistence } from './page/persistence.js';
import { followTheme } from './page/theme.js';

const t = choosePageLanguage();
const mines = document.querySelector('mines-game')!;
const mahjongg = document.querySelector('mahjongg-game')!;
const learn = document.querySelector('learn-view')!;
const embed = document.querySelector('embed-builder')!;
const backup = backupSection(t, mines, mahjongg);
const files = new BoardFiles(t, [mines, mahjongg], document.querySelector('dialog')!, backup);

// The query is this visit's own, such as a campaign's mark.
mines.shareUrl = mines.puzzleUrl = location.href.split(/[?#]/)[0];
mahjongg.shareUrl = `${mines.shareUrl}#mahjongg`;
learn.t = learnTranslator(t.locale);
learn.game = mines;
embed.t = embedTranslator(t.locale);
document.querySelector('.chart')!.innerHTML = contours;
followAddress(t, { mines, mahjongg, learn, embed }, files);
followTheme([mines, mahjongg]);
handKeysTo([mines, mahjongg, learn]);
keepOffline();
askForPersistence();
