import type { Playable } from '../../model/play/playable.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import type { GameFacts } from './views.js';

export type ResultFacts<Game, Key extends string> = Omit<GameFacts<Game, Key>, 'help'>;

/** The name of a table, without the part that the board's name has said. */
export function tableBeside(board: string, table: string): string {
  return table
    .split(' · ')
    .filter((part) => !board.startsWith(part))
    .join(' · ');
}

/** A few lines on how a game went, which give nothing of the board away. */
export function resultText<Game extends Playable, Key extends string>(
  t: Translator<Key>,
  facts: ResultFacts<Game, Key>,
  game: Game,
  streak = 0,
): string {
  const outcome = `${t(game.status === 'won' ? 'won' : 'lost')} ${timeText(game.elapsedMs)}`;
  const board = game.setup.date ?? facts.nameBoard(t, game);
  const lines = [
    `${t(facts.product)} · ${board}`,
    tableBeside(board, facts.nameTable(t, game.table)),
    game.assisted ? `${outcome} · ${t('assisted')}` : outcome,
  ];
  return [...lines, ...(streak ? [`${t('streak')} ${streak}`] : [])].join('\n');
}
