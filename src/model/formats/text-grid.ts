import { checkLayout, checkSize, LAYOUT, type Layout } from '../board/layout.js';
import { filledLines, readRows } from '../board/rows.js';
import { refuse } from './problems.js';
import { withoutTitle, type Titled } from './titles.js';

const GRID: Titled = {
  stranger: /[^x*m.o\d-]/iu,
  usual: 'X*.0',
  hasRivals: false,
  refuse: (fault, values) =>
    fault === 'symbol' ? refuse('gridSymbol', values) : LAYOUT.refuse(fault, values),
};

export function writeTextGrid(layout: Layout): string {
  return `${layout.join('\n')}\n`;
}

export function readTextGrid(text: string, longestSide?: number): Layout {
  const lines = filledLines(text);
  if (lines.every(({ squares }) => GRID.stranger.test(squares))) throw refuse('fileUnknown');
  const rows = readRows(withoutTitle(lines, GRID), GRID);
  checkSize(rows.length, rows[0].length, longestSide);
  const layout = rows.map((row) => row.replace(/[*M]/g, 'X').replace(/[^X]/g, '.'));
  return checkLayout(layout, longestSide);
}
