import { levelOf } from '../../model/board/levels.js';
import type { Round } from '../../model/mines/round.js';
import { clockText } from '../../model/time-text.js';
import type { Reading } from '../controls/readings.js';
import type { Replay } from './replay/replay.js';
import { nameUnusualKind } from './kinds.js';
import { nameBoard } from './table-names.js';
import type { MinesTranslator } from './types.js';

function counters(t: MinesTranslator, minesLeft: number, elapsedMs: number): Reading[] {
  return [
    [t('minesLeft'), minesLeft, 'counter'],
    [t('time'), clockText(elapsedMs), 'counter'],
  ];
}

export function gameReadings(t: MinesTranslator, { state, setup }: Round): Reading[] {
  const minesSurvived = setup.lives - state.lives;
  const lives: Reading[] = setup.lives ? [[t('lives'), state.lives]] : [];
  return [
    [t(setup.origin === 'layout' ? levelOf(setup) : state.level), nameBoard(t, setup), 'title'],
    [t('table'), nameUnusualKind(t, setup), 'subtitle'],
    [t('moves'), state.moves],
    ...lives,
    // A won board shows a flag on every mine.
    ...counters(t, state.status === 'won' ? 0 : state.minesLeft - minesSurvived, state.elapsedMs),
  ];
}

export function replayReadings(t: MinesTranslator, { frame, recording }: Replay): Reading[] {
  const player = recording.isBestKnown ? t('bestKnown') : recording.metadata?.player;
  return [
    [t('replay'), player ?? '', 'title'],
    [t('moves'), frame.moves],
    ...counters(t, frame.minesLeft, frame.elapsedMs),
  ];
}
