/* The three forms in which the players of other programs pass boards and positions round. */
import { countMines, type Layout } from '../board/layout.js';
import { filledLines, type Line } from '../board/rows.js';
import { hasCalculatorLink, readCalculatorLink } from './calculator-link.js';
import { isJsMinesweeperPosition, readJsMinesweeperPosition } from './jsminesweeper-position.js';
import { isMetasweeperBoard, readMetasweeperBoard } from './metasweeper-board.js';

/** Each form shows within this many characters. */
const TELLING_START = 20_000;

type Form = '.board' | '.mine' | 'link';

/** It has a layout, a position or both. */
export interface ForeignBoard {
  form: Form;
  layout?: Layout;
  /** Clean rows of `.`, `F`, `X`, `!` and digits. */
  position?: string[];
  mines: number;
}

/** Whether there is a grid in our symbols, so that a link above it is only its title. */
function hasOurRows(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ squares }) => /^[\d.x*mof?#_!-]{2,}$/i.test(squares));
  return rows.length > 1 && rows.some(({ squares }) => /[x*]|\../i.test(squares));
}

function formOf(text: string, lines: readonly Line[]): Form | undefined {
  if (isMetasweeperBoard(lines)) return '.board';
  if (isJsMinesweeperPosition(lines)) return '.mine';
  return hasCalculatorLink(text) && !hasOurRows(lines) ? 'link' : undefined;
}

/** Whether the text is meant as one of the forms, even if it cannot be read. */
export function looksForeign(text: string): boolean {
  const start = text.slice(0, TELLING_START);
  return !!formOf(start, filledLines(start));
}

/** Undefined for a text in none of the forms. */
export function readForeignBoard(text: string, longestSide?: number): ForeignBoard | undefined {
  const lines = filledLines(text);
  const form = formOf(text, lines);
  if (form === '.board') return { form, ...readMetasweeperBoard(lines, longestSide) };
  if (form === '.mine') return { form, ...readJsMinesweeperPosition(lines) };
  if (!form) return undefined;
  const layout = readCalculatorLink(text, longestSide);
  return { form, layout, mines: countMines(layout) };
}
