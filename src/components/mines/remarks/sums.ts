import type { Group, Link } from '../../../model/solver/teaching/deduction.js';
import type { BoardTranslator } from '../types.js';
import { marksOf, NUMBER_MARKS, type MarkEntry, type Remark } from './remark.js';

/** Whether the groups have the least mines that they hold. Otherwise they have the most. */
const countsNeeds = ({ argument, kind }: Link): boolean =>
  kind === 'safe' || argument === 'overTotal';

const mineCount = (t: BoardTranslator, count: number): string => t('mineCount', { count });

function groupText(t: BoardTranslator, step: Link, { mines, elsewhere }: Group): string {
  if (!countsNeeds(step)) return t('groupAllows', { mines: mineCount(t, mines) });
  const values = { mines: mineCount(t, mines + elsewhere), most: elsewhere, least: mines };
  return t(elsewhere ? 'groupNeedsRest' : 'groupNeeds', values);
}

function conclusion(t: BoardTranslator, { kind, needs }: Link): string {
  const [count] = needs!;
  const mines = mineCount(t, count);
  if (kind === 'clash') return t(count < 0 ? 'clashNoMines' : 'clashCount', { mines });
  if (kind === 'mine') return t('sumMines', { mines });
  return t(count ? 'sumSafe' : 'whyAllFound', { count });
}

/** Adds up the groups, and compares that with the mines left. */
export function sumText(t: BoardTranslator, step: Link): string {
  const groups = step.groups!;
  const terms = groups.map(({ mines }) => mines);
  const total = terms.reduce((sum, term) => sum + term, 0);
  const sum = `${terms.join(' + ')} = ${mineCount(t, total)}`;
  return [
    groups.length === 1 && groupText(t, step, groups[0]),
    groups.length > 1 && t(countsNeeds(step) ? 'groupsNeed' : 'groupsAllow', { sum }),
    !countsNeeds(step) && t('othersAllow', { most: step.others!, room: total + step.others! }),
    conclusion(t, step),
  ]
    .filter(Boolean)
    .join(' ');
}

export const groupMarks = (groups: Group[] = []): MarkEntry[] =>
  groups.map((group) => [group, group.squares]);

/** Where a sum has several groups, each is first shown with its number. `settled` stays on the board. */
export function groupRemarks(
  t: BoardTranslator,
  step: Link,
  symbols: string,
  ...settled: MarkEntry[]
): Remark[] {
  const { groups = [] } = step;
  return (groups.length > 1 ? groups : []).map((group, at) => ({
    text: groupText(t, step, group),
    numbers: [{ square: group.number, digit: symbols[group.number] }],
    square: group.squares[0],
    marks: marksOf(
      ...settled,
      [NUMBER_MARKS[0], [group.number]],
      ...groupMarks(groups.slice(0, at + 1)),
    ),
  }));
}
