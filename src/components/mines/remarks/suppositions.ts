import type { Square } from '../../../model/board/grid.js';
import type { Deduction, Link } from '../../../model/solver/teaching/deduction.js';
import type { MinesKey, MinesTranslator } from '../types.js';
import { marksOf, namedNumbers, numberMarks, type Remark } from './remark.js';

const LINKS: Partial<Record<Link['argument'], MinesKey>> = {
  full: 'linkFull',
  short: 'linkShort',
  shared: 'linkShared',
  surplus: 'linkSurplus',
  tooMany: 'clashMany',
  tooFew: 'clashFew',
  tooTight: 'clashTight',
};

/** A supposition, link by link, and then what it proves. All that is supposed stays on the board. */
export function suppositionRemarks(t: MinesTranslator, step: Deduction, symbols: string): Remark[] {
  const { kind, squares, knownMines, knownSafe } = step;
  const isSafe = kind === 'safe';
  const supposed: Record<string, Square[]> = {
    mine: [],
    safe: [],
    [isSafe ? 'mine' : 'safe']: [...squares],
  };
  const settled = new Set([...squares, ...knownMines, ...knownSafe]);
  const facts = marksOf(['known', knownMines], ['safe', knownSafe]);
  const remarks: Remark[] = [
    {
      text: t(isSafe ? 'supposeMine' : 'supposeSafe'),
      square: squares[0],
      marks: new Map([...facts, [squares[0], isSafe ? 'thenMine' : 'thenSafe']]),
    },
  ];
  for (const link of step.links!) {
    const { argument, needs: [needs, most] = [] } = link;
    const found = link.squares.filter((square) => !settled.has(square));
    const marks = marksOf(
      ...numberMarks(link),
      ['ifMine', supposed.mine],
      ['ifSafe', supposed.safe],
      [link.kind === 'mine' ? 'thenMine' : 'thenSafe', found],
    );
    remarks.push({
      text: t(LINKS[argument]!, { mines: t('mineCount', { count: needs }), most }),
      numbers: namedNumbers(link, symbols),
      square: found[0] ?? link.numbers[0],
      marks: new Map([...facts, ...marks]),
    });
    supposed[link.kind]?.push(...found);
    for (const square of found) settled.add(square);
  }
  const isWrongFlag = isSafe && symbols[squares[0]] === 'F';
  const text = `${t(isSafe ? 'soSafe' : 'soMine')} ${isWrongFlag ? t('hintFlag') : ''}`.trim();
  const marks = marksOf([isWrongFlag ? 'wrong' : kind, squares]);
  return [...remarks, { text, square: squares[0], marks }];
}
