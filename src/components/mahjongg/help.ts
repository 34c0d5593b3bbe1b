import type { Help } from '../dialogs/help-dialog.js';
import type { Geometry } from './geometry.js';
import type { MahjonggKey, MahjonggTranslator } from './types.js';

/** Which tiles are free, in the words that are true of the pile as it lies on the screen. */
export function rulesOf({
  isLayered,
  isTurned,
}: Geometry): Record<'free' | 'blocked', MahjonggKey> {
  if (isTurned) return { free: 'tipPileTurned', blocked: 'tipCoveredTurned' };
  return isLayered
    ? { free: 'tipPile', blocked: 'tipCovered' }
    : { free: 'tipPair', blocked: 'tipBlocked' };
}

export function mahjonggHelp(t: MahjonggTranslator, geometry: Geometry): Help {
  return {
    rules: [
      `${t(rulesOf(geometry).free)} ${t('helpDeals')}`,
      ...(geometry.isTurned ? [t('helpTurned')] : []),
      ...(geometry.isLayered ? [t('helpBonus')] : []),
      t('helpAssisted'),
      t('helpDailyDeal'),
    ],
    keys: [
      [t('keyEnter'), t('keySelect')],
      ['A', t('keyFree')],
      ['J', t('keyNextFree')],
      ['M', t('keyMatch')],
      ['S', t('keyStatus')],
      ['Esc', t('keyCloseHint')],
    ],
  };
}
