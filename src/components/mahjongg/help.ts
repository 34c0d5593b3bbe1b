import type { Help } from '../elements/help-dialog.js';
import type { MahjonggTranslator } from './types.js';

export function mahjonggHelp(t: MahjonggTranslator, isLayered: boolean): Help {
  return {
    rules: [
      `${t(isLayered ? 'tipPile' : 'tipPair')} ${t('helpDeals')}`,
      ...(isLayered ? [t('helpBonus')] : []),
      t('helpAssisted'),
    ],
    keys: [
      [t('keyEnter'), t('keySelect')],
      ['A', t('keyFree')],
      ['J', t('keyNextFree')],
    ],
  };
}
