import { checkLayout, checkSize, type Layout } from '../board/layout.js';
import { quote } from '../refusal.js';
import { refuse } from './problems.js';
import { readSymbolRows, type Spelling } from './symbol-rows.js';

const GRID: Spelling = {
  stranger: /[^x*m.o\d-]/iu,
  usual: 'X*.0',
  hasRivals: false,
  refuse(fault) {
    const { line } = fault;
    if (fault.kind === 'gap') return refuse('gridGap', { line });
    if (fault.kind === 'noRows') return refuse('fileUnknown');
    return refuse('gridSymbol', { line, value: quote(fault.value) });
  },
};

export function writeTextGrid(layout: Layout): string {
  return `${layout.join('\n')}\n`;
}

export function readTextGrid(text: string, longestSide?: number): Layout {
  const rows = readSymbolRows(text, GRID).map(({ squares }) => squares);
  if (!rows.length) throw refuse('fileUnknown');
  const columns = rows[0].length;
  if (rows.every((row) => row.length === columns)) checkSize(rows.length, columns, longestSide);
  const layout = rows.map((row) => row.replace(/[*m]/gi, 'X').replace(/[^x]/gi, '.'));
  return checkLayout(layout, longestSide);
}
