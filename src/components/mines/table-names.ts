import { levelOf, type Size } from '../../model/board/levels.js';
import type { Setup } from '../../model/mines/setup.js';
import { kindOf } from '../../model/mines/tables.js';
import { digest } from '../../model/storage/digest.js';
import { dailyName } from '../../text/daily-name.js';
import { KIND_NAMES } from './kinds.js';
import type { MinesTranslator } from './types.js';

export function nameSize(t: MinesTranslator, { rows, columns, mines }: Size): string {
  return `${rows} × ${columns} · ${t('mineCount', { count: mines })}`;
}

/** Names a kind of game, such as "Expert · Safe · 1 extra life". */
export function nameTable(t: MinesTranslator, table: string): string {
  const kind = kindOf(table);
  if (!kind) return table;
  const { origin, start, logic, guesses, lives } = kind;
  const level = levelOf(kind);
  const parts = [
    origin !== 'numbered' && t(origin),
    level === 'custom' ? nameSize(t, kind) : t(level),
    origin !== 'easy' && t(logic === 'any' ? start : KIND_NAMES[logic]),
    guesses === 'fair' && t('fairGuesses'),
    lives && t('lifeCount', { count: lives }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Names one board, such as "Game 42" or "Daily 1/31/2027". */
export function nameBoard(t: MinesTranslator, { origin, game, date, layout }: Setup): string {
  if (date) return dailyName(t, date);
  if (origin === 'numbered') return t('gameNumber', { game: game! });
  // Its mines give a given board a number, which is the same for all who play it.
  const number =
    origin === 'layout' && 1000 + (parseInt(digest(layout!.join()).slice(-6), 36) % 9000);
  return number ? `${t(origin)} ${number}` : t(origin);
}
