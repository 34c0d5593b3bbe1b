import type { OwnLayout } from '../../model/mahjongg/collection.js';
import type { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import { idOf } from '../../model/mahjongg/picture.js';
import { clockText } from '../../model/time-text.js';
import type { Reading } from '../controls/readings.js';
import { layoutName, nameDeal } from './names.js';
import type { MahjonggTranslator } from './types.js';

export function statusReadings(
  t: MahjonggTranslator,
  { setup, pairs, tiles, elapsedMs }: Mahjongg,
  own?: readonly OwnLayout[],
): Reading[] {
  return [
    [layoutName(t, idOf(setup.layout), own), nameDeal(t, setup), 'title'],
    [t('pairs'), pairs],
    [t('tiles'), tiles.size, 'counter'],
    [t('time'), clockText(elapsedMs), 'counter'],
  ];
}
