import type { Minesweeper } from '../../model/mines/minesweeper.js';
import type { Score } from '../../model/records/score.js';
import { timeText } from '../../model/time-text.js';
import type { Figure, Reading } from '../elements/readings.js';
import type { MinesTranslator } from './types.js';

/** Speed and efficiency are those of a cleared board, so a lost game has neither. */
export function figures(t: MinesTranslator, score: Partial<Score>, won = true): Figure[] {
  const { threeBV = 0, clicks = 0, elapsedMs } = score;
  const speed = won && elapsedMs ? Math.round((threeBV * 100_000) / elapsedMs) / 100 : '–';
  return [
    [t('threeBV'), threeBV, t('threeBVMeans')],
    [t('speed'), speed, t('speedMeans')],
    [t('clicks'), clicks, t('clicksMeans')],
    [t('efficiency'), won && clicks ? t.percent(threeBV / clicks) : '–', t('efficiencyMeans')],
  ];
}

/** Of a recorded game at its end, with the clicks that its own program counted. */
export function replayFigures(t: MinesTranslator, game: Minesweeper, clicks: number): Reading[] {
  const { elapsedMs, status, measures } = game;
  const all = figures(t, { ...measures, clicks, elapsedMs }, status === 'won');
  return [[t('time'), timeText(elapsedMs)], ...all.map(([name, value]): Reading => [name, value])];
}
