import type { Help, KeyLine } from '../../dialogs/help-dialog.js';
import type { MinesTranslator } from '../types.js';

export function minesHelp(t: MinesTranslator): Help {
  return {
    rules: [`${t('helpGoal')} ${t('helpLives')}`, `${t('tipMouse')} ${t('tipTouch')}`],
    keys: [
      [t('keyEnter'), t('keyOpen')],
      ['F', t('flag')],
      ['M', t('note')],
      ['A', t('keyAround')],
      [`${t('keyShift')} + A`, t('keyAroundInFull')],
      ['W', t('keyWhere')],
      ['J', t('keyJump')],
      ['S', t('keyStatus')],
    ],
  };
}

export function quickPlayKeys(t: MinesTranslator, picksLevels: boolean): KeyLine[] {
  const levels: KeyLine[] = [['1, 2, 3', t('keyLevels')]];
  return [
    ['D, F', t('keyUnderPointer')],
    [t('keySpace'), t('keyNextGame')],
    ...(picksLevels ? levels : []),
  ];
}
