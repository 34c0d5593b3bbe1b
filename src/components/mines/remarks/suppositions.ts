import type { Square } from '../../../model/board/grid.js';
import type { Deduction, Link } from '../../../model/solver/teaching/deduction.js';
import type { BoardKey, BoardTranslator } from '../types.js';
import {
  marksOf,
  namedNumbers,
  numberMarks,
  premiseMarks,
  type MarkEntry,
  type Remark,
} from './remark.js';
import { groupMarks, groupRemarks, sumText } from './sums.js';

const LINKS: Partial<Record<Link['argument'], BoardKey>> = {
  full: 'linkFull',
  short: 'linkShort',
  shared: 'linkShared',
  surplus: 'linkSurplus',
  tooMany: 'clashMany',
  tooFew: 'clashFew',
  tooTight: 'clashTight',
};

/** A supposition, link by link, and then what it proves. All that is supposed stays on the board. */
export function suppositionRemarks(t: BoardTranslator, step: Deduction, symbols: string): Remark[] {
  const { kind, squares, knownMines, knownSafe } = step;
  const isSafe = kind === 'safe';
  const supposed: Record<string, Square[]> = {
    mine: [],
    safe: [],
    [isSafe ? 'mine' : 'safe']: [...squares],
  };
  const settled = new Set([...squares, ...knownMines, ...knownSafe]);
  const facts = premiseMarks(step);
  const remarks: Remark[] = [
    {
      text: t(isSafe ? 'supposeMine' : 'supposeSafe'),
      square: squares[0],
      marks: marksOf(...facts, [isSafe ? 'thenMine' : 'thenSafe', squares]),
    },
  ];
  for (const link of step.links!) {
    const { argument, needs: [needs, most] = [] } = link;
    const found = link.squares.filter((square) => !settled.has(square));
    const soFar: MarkEntry[] = [...facts, ['ifMine', supposed.mine], ['ifSafe', supposed.safe]];
    remarks.push(...groupRemarks(t, link, symbols, ...soFar), {
      text: link.groups
        ? sumText(t, link)
        : t(LINKS[argument]!, { mines: t('mineCount', { count: needs }), most }),
      numbers: namedNumbers(link, symbols),
      square: found[0] ?? link.numbers[0] ?? squares[0],
      marks: marksOf(...soFar, ...numberMarks(link), ...groupMarks(link.groups), [
        link.kind === 'mine' ? 'thenMine' : 'thenSafe',
        found,
      ]),
    });
    supposed[link.kind]?.push(...found);
    for (const square of found) settled.add(square);
  }
  const isWrongFlag = isSafe && symbols[squares[0]] === 'F';
  const text = `${t(isSafe ? 'soSafe' : 'soMine')} ${isWrongFlag ? t('hintFlag') : ''}`.trim();
  const marks = marksOf([isWrongFlag ? 'wrong' : kind, squares]);
  return [...remarks, { text, square: squares[0], marks }];
}
