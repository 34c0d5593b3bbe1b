import type { Playable } from '../../model/play/playable.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import type { GameFacts } from './views.js';
import type { Race } from '../../model/race/race.js';
import { runOf, type Run } from '../../model/race/run.js';
import { stripOf } from '../../model/race/strip.js';
import type { Outcome } from '../../model/records/outcome.js';
import { runnerName, runText } from '../../text/race-text.js';

export type ResultFacts<Game extends Playable, Key extends string> = Omit<
  GameFacts<Game, Key>,
  'help'
>;

/** The name of a table, without the part that the board's name has said. */
export function tableBeside(board: string, table: string): string {
  return table
    .split(' · ')
    .filter((part) => !board.startsWith(part))
    .join(' · ');
}

/** A game as it is shared. */
export interface Shared<Game extends Playable> {
  setup: Game['setup'];
  outcome: Outcome;
  /** Missing for a game that is in no table. */
  race?: Race;
  streak?: number;
}

const SQUARES = { quick: '🟩', steady: '🟨', slow: '🟧', hit: '💥', unreached: '⬜' };

/** A few lines on how a game went, which give nothing of the board away. */
export function resultText<Game extends Playable, Key extends string>(
  t: Translator<Key>,
  facts: ResultFacts<Game, Key>,
  { setup, outcome, race, streak }: Shared<Game>,
): string {
  const { result, elapsedMs, assisted, percent = 0, day, isPastTry } = outcome;
  const board = setup.date ?? facts.nameBoard(t, setup);
  const ending = [
    `${t(result === 'won' ? 'won' : 'lost')} ${timeText(elapsedMs)}`,
    result !== 'won' && t('shareCleared', { share: t.percent(percent / 100) }),
    assisted && t('assisted'),
    isPastTry && t('secondTryShort'),
    setup.date && !day && t('dayLate'),
  ];
  const strip =
    setup.date &&
    stripOf(runOf(outcome), outcome.hitAt)
      .map((tenth) => SQUARES[tenth])
      .join('');
  const counts = !setup.date || (day && !isPastTry);
  const place = (run: Run, at: number): string =>
    `${at + 1}. ${runnerName(t, run, run === race!.own ? t('me') : undefined)} – ${runText(t, run)}`;
  const lines = [
    `${t(facts.product)} · ${board}`,
    tableBeside(board, facts.nameTable(t, outcome.table)),
    ending.filter(Boolean).join(' · '),
    strip,
    counts && streak && (day ? t('dayStreak', { count: streak }) : `${t('streak')} ${streak}`),
    ...(race?.rivals.length ? race.ranking.map(place) : []),
  ];
  return lines.filter(Boolean).join('\n');
}
