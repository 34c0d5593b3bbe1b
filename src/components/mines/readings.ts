import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { clockText } from '../../model/time-text.js';
import type { Reading } from '../elements/readings.js';
import type { ReplayFrame } from './controllers/replay-player.js';
import { nameBoard } from './table-names.js';
import type { MinesTranslator } from './types.js';

/** The status line: of the replay while one is open, or else of the game. */
export function statusReadings(
  t: MinesTranslator,
  { state, setup }: Minesweeper,
  replay?: ReplayFrame,
  player?: string,
): Reading[] {
  const { moves, minesLeft, elapsedMs } = replay ?? state;
  const lives: Reading[] = setup.lives && !replay ? [[t('lives'), state.lives]] : [];
  return [
    replay
      ? [player ? t('replay') : '', player || t('replay'), 'title']
      : [t(state.level), nameBoard(t, setup), 'title'],
    [t('moves'), moves],
    ...lives,
    // A won board shows a flag on every mine.
    [t('minesLeft'), state.status === 'won' && !replay ? 0 : minesLeft, 'counter'],
    [t('time'), clockText(elapsedMs), 'counter'],
  ];
}
