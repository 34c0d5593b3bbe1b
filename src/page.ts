import './mines-game.js';
import './mahjongg-game.js';
import { BoardFiles } from './page/board-files.js';
import { EmbedBuilder } from './page/embed-builder.js';
import { handKeysTo } from './page/keys.js';
import { choosePageLanguage } from './page/language.js';
import { followAddress } from './page/navigation.js';
import { keepOffline } from './page/offline.js';
import { askForPersistence } from './page/persistence.js';

const t = choosePageLanguage();
const mines = document.querySelector('mines-game')!;
const mahjongg = document.querySelector('mahjongg-game')!;
const embed = document.querySelector<HTMLElement>('.builder')!;
const builder = new EmbedBuilder(t, embed);
const files = new BoardFiles(t, mines, document.querySelector('dialog')!);

// The query is this visit's own, such as a campaign's mark.
mines.shareUrl = location.href.split(/[?#]/)[0];
followAddress(t, { mines, mahjongg, embed }, builder, files);
handKeysTo([mines, mahjongg]);
keepOffline();
askForPersistence();
