import { checkLayout, checkSize, LAYOUT, type Layout } from '../board/layout.js';
import { readRows, refuseStrangers, rowsIn, type Line } from '../board/rows.js';
import { bareLines, undressed } from './dress.js';
import { refuse } from './problems.js';
import { refuseRulers, withoutRulers } from './rulers.js';
import { hasWord, withoutTitle, type Titled } from './titles.js';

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

/** A grid with a stranger in every row, such as its letter, is told from a text with no grid. */
function refuseRowless(lines: readonly Line[]): void {
  if (lines.some(({ squares }) => !GRID.stranger.test(squares))) return;
  const near = lines.filter(
    (line) => /\.\.|[x*]\.|\.[x*]/i.test(line.squares) && !hasWord(line, GRID),
  );
  refuseStrangers(near, GRID);
  throw refuse('fileUnknown');
}

export function readTextGrid(text: string, longestSide?: number): Layout {
  const lines = undressed(bareLines(text), GRID);
  refuseRowless(lines);
  const body = withoutRulers(withoutTitle(lines, GRID));
  refuseRulers(rowsIn(body));
  const rows = readRows(body, GRID);
  checkSize(rows.length, rows[0].length, longestSide);
  const layout = rows.map((row) => row.replace(/[*M]/g, 'X').replace(/[^X]/g, '.'));
  return checkLayout(layout, longestSide);
}
