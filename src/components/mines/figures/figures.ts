import { figuresOf, paceOf, type Figures, type Pace } from '../../../model/mines/figures.js';
import type { Round } from '../../../model/mines/round.js';
import type { Score } from '../../../model/records/score.js';
import { timeText } from '../../../model/time-text.js';
import type { Figure, Reading } from '../../controls/readings.js';
import type { MinesTranslator } from '../types.js';

const NO_RATE = '–';

export const speedText = ({ speed }: Pace): string => speed?.toFixed(2) ?? NO_RATE;

export const efficiencyText = (t: MinesTranslator, { efficiency }: Pace): string =>
  efficiency ? t.percent(efficiency) : NO_RATE;

export const solvedText = ({ solved, threeBV }: Figures): string =>
  solved < threeBV ? `${solved}/${threeBV}` : `${threeBV}`;

/** The further columns of Scores. */
export function figures(t: MinesTranslator, score: Partial<Score>): Figure[] {
  const { threeBV = 0, clicks = 0, elapsedMs = 0 } = score;
  const pace = paceOf(threeBV, clicks, elapsedMs);
  return [
    [t('threeBV'), threeBV, t('threeBVMeans')],
    [t('speed'), pace.speed ? +speedText(pace) : NO_RATE, t('speedMeans')],
    [t('clicks'), clicks, t('clicksMeans')],
    [t('efficiency'), efficiencyText(t, pace), t('efficiencyMeans')],
  ];
}

/** The main figures of a game, for one line. */
export function quickFigures(t: MinesTranslator, game: Round): Reading[] {
  const all = figuresOf(game);
  const { elapsedMs, estimatedMs } = all;
  const estimate: Reading[] = estimatedMs ? [[t('estimatedTime'), timeText(estimatedMs)]] : [];
  return [
    [t('time'), timeText(elapsedMs)],
    [t('threeBV'), solvedText(all)],
    [t('speed'), speedText(all)],
    ...estimate,
    [t('efficiency'), efficiencyText(t, all)],
  ];
}
