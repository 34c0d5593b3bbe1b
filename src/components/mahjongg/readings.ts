import type { MahjonggState } from '../../model/mahjongg/mahjongg.js';
import { clockText } from '../../model/time-text.js';
import type { Reading } from '../elements/readings.js';
import type { MahjonggTranslator } from './types.js';

export function statusReadings(
  t: MahjonggTranslator,
  { game, tilesLeft, elapsedMs }: MahjonggState,
): Reading[] {
  return [
    [t('mahjongg'), t('gameNumber', { game }), 'title'],
    [t('tiles'), tilesLeft, 'counter'],
    [t('time'), clockText(elapsedMs), 'counter'],
  ];
}
