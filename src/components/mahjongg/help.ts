import type { Help } from '../elements/help-dialog.js';
import type { MahjonggTranslator } from './types.js';

export function mahjonggHelp(t: MahjonggTranslator): Help {
  return {
    rules: [`${t('tipPair')} ${t('helpDeals')}`, t('helpAssisted')],
    keys: [
      [t('keyEnter'), t('keySelect')],
      ['A', t('keyFree')],
      ['J', t('keyNextFree')],
    ],
  };
}
