import type { Phrases } from './phrase.js';

/** The English text of the standalone page. */
export const PAGE_TEXT = {
  games: 'Games',
  files: 'Files',
  embed: 'Embed',
  openBoard: 'Open a board',
  openHow:
    'A text grid, an MBF file or a RAWVF replay. You can also drop or paste one on the page.',
  chooseFile: 'Choose a file',
  saveBoard: 'Save this board',
  saveEarly: 'Make the first move, then save the board.',
  saveAssists: 'A file shows the mines, so saving now marks this game as assisted.',
  textGrid: 'Text grid',
  holdsReplay: 'This file holds a replay.',
  playBoard: 'Play the board',
  watchReplay: 'Watch the replay',
  embedTitle: 'Put the game on your site',
  embedHow: 'Copy {files} beside your page, then paste this into it.',
  language: 'Language',
  accent: 'Accent colour',
  hideControls: 'Hide',
  snippet: 'Snippet',
  copy: 'Copy',
} as const satisfies Phrases;
