/*
 * What a forum, a chat or a mail puts round a grid: quotes, fences, bars, bullets, emphasis and ruled
 * lines. `*`, `-` and `_` are squares too. They are dress where they are spaced unlike the squares,
 * or where the grid spells that square otherwise, as nobody writes one grid in two spellings.
 */
import {
  cellsOf,
  filledLines,
  isFence,
  lineOf,
  linesOf,
  plain,
  rowsIn,
  type Line,
} from '../board/rows.js';
import { quote, type Refusal } from '../refusal.js';
import { refuse } from './problems.js';
import { hasWord, type Titled } from './titles.js';

const RULED = /^([-=+:\u2500-\u257f]{2,}|_{2,}|\*{2,})$/;
const BULLET = /^\s*([-*+•–]) +(?=\S)/;
const EMPHASIS = {
  '*': [/()\*\*([^*]+)\*\*/g, /(^|[\s,])\*([^*\s,;"'][^*\n]*)\*(?=$|[\s,])/g],
  _: [/()__([^_]+)__/g, /(^|[\s,])_([^_\s,;"'][^_\n]*)_(?=$|[\s,])/g],
};

/** Whether the rows have another symbol for what the mark would stand for, and never the mark. */
function spellOtherwise(rows: readonly Line[], mark: string): boolean {
  const other = { '*': /[xm]/i, '-': /[.o0?#]/i }[mark] ?? /[.?#]/;
  const has = (test: (squares: string) => boolean): boolean =>
    rows.some(({ squares }) => test(squares));
  return has((squares) => other.test(squares)) && !has((squares) => squares.includes(mark));
}

const isRow = ({ squares }: Line, { stranger }: Titled): boolean => !stranger.test(squares);
const widthsIn = (rows: readonly Line[]): number =>
  new Set(rows.map(({ squares }) => squares.length)).size;

const refuseMark = (line: Line, symbol: string, spelling: Titled): Refusal =>
  spelling.refuse('symbol', { line: line.number, row: 1, column: 1, symbol, value: quote(symbol) });

/** Without the dress that one line gives away by itself. Bars part cells as commas do. */
function bareLine(given: string): string {
  const text = given
    .replace(/^\s*>[\s>]*/, '')
    .replace(/\\(?=[-*_.#!])/g, '')
    .replace(/^\s*[-*+•–] +(?=\S\S)/, '')
    .replace(/^(\s*)(\*\*|__)(\S(?: \S)+)\2\s*$/, '$1$3')
    .replace(/[│┃║]/g, '|');
  return (/^\|(.*)\|$/.exec(text.trim())?.[1] ?? text).replaceAll('|', ',');
}

/** The lines of a text, blank ones too, each without its own dress. */
export const bareLines = (text: string): string[] => linesOf(plain(text)).map(bareLine);

/** What stands round a fenced grid is talk. A second block may be another board. */
function inFence(texts: readonly string[], spelling: Titled): Line[] {
  const lines = filledLines(texts.join('\n'));
  const [from, to, next] = texts.flatMap((text, at) => (isFence(text) ? at + 1 : []));
  const inside = lines.filter(({ number }) => number > from && number < to);
  if (!inside.some((line) => isRow(line, spelling))) return lines;
  const other = lines.find((line) => line.number > next && isRow(line, spelling));
  if (other) throw refuse('textSecond', { line: other.number });
  return inside;
}

/** Puts each changed line in the place of the one with its number. */
function withChanged(lines: readonly Line[], changed: readonly Line[]): Line[] {
  const byNumber = new Map(changed.map((line) => [line.number, line]));
  return lines.map((line) => byNumber.get(line.number) ?? line);
}

function withoutEmphasis(lines: Line[], mark: '*' | '_', spelling: Titled): Line[] {
  if (!lines.some(({ squares }) => squares.includes(mark))) return lines;
  const rows = lines.filter((line) => !hasWord(line, spelling) && !RULED.test(line.squares));
  const given = rows.map(({ text }) => text).join('\n');
  const text = EMPHASIS[mark].reduce((each, pair) => each.replace(pair, '$1$2'), given);
  if (text === given || text.includes(mark)) return lines;
  const bare = text.split('\n').map((each, at) => lineOf(each, rows[at].number));
  const sound = (all: Line[]): Line[] => all.filter((line) => isRow(line, spelling));
  if (spelling.stranger.test(mark)) return withChanged(lines, bare);
  if (widthsIn(sound(bare)) > widthsIn(sound(rows))) return lines;
  if (spellOtherwise(bare, mark)) return withChanged(lines, bare);
  // A position need not show a mine or a covered square, so either reading could be meant.
  const bold = mark + mark;
  const isBold = sound(rows).every(
    ({ squares }) => squares.startsWith(bold) && squares.endsWith(bold),
  );
  if (spelling.hasRivals && isBold && rows.length > 1) throw refuseMark(rows[0], bold, spelling);
  return lines;
}

/** Bullets before spaced squares, where they look like a column. */
function withoutBullets(lines: Line[], spelling: Titled): Line[] {
  const bare = lines.map(({ text, number }) => lineOf(text.replace(BULLET, ''), number));
  const rows = lines.filter((line, at) => isRow(bare[at], spelling) && !RULED.test(line.squares));
  const mark = BULLET.exec(rows.at(-1)?.text ?? '')?.[1];
  const listed = rows.filter(({ text }) => mark && BULLET.exec(text)?.[1] === mark);
  if (!mark || listed.length < 2) return lines;
  const width = cellsOf(listed[0]).length;
  const isColumn = (line: Line): boolean => line.squares[0] === mark;
  const others = lines.filter((line) => isRow(line, spelling) && !isColumn(line));
  if (others.some((line) => cellsOf(line).length === width)) return lines;
  const items = listed.map(({ text, number }) => lineOf(text.replace(BULLET, ''), number));
  if (spellOtherwise(items, mark)) return withChanged(lines, items);
  const isOnlyMark = !items.some(({ squares }) => squares.includes(mark));
  if (spelling.hasRivals && isOnlyMark) throw refuseMark(listed[0], mark, spelling);
  return lines;
}

/** Without underlines, borders and the line under the head of a table. */
function withoutRuledLines(lines: readonly Line[], spelling: Titled): Line[] {
  const sound = lines.filter((line) => isRow(line, spelling) && !RULED.test(line.squares));
  if (!sound.length || !lines.some(({ squares }) => RULED.test(squares))) return [...lines];
  const rows = rowsIn(sound);
  const shapeOf = (line: Line): string => `${line.squares.length} ${cellsOf(line).length}`;
  const shapes = new Set(rows.map(shapeOf));
  const isSpaced = rows.every((row) => cellsOf(row).length > 1);
  const foreign = [...'-_*'].filter((mark) => spellOtherwise(rows, mark));

  return lines.filter((line, at) => {
    const { squares, number } = line;
    if (!RULED.test(squares)) return true;
    if (/[^-_*]/.test(squares)) return false;
    const above = lines[at - 1];
    const isSolid = cellsOf(line)[0].length > 1;
    const isUnderTitle =
      above?.number === number - 1 &&
      number < sound[0].number &&
      !isRow(above, spelling) &&
      !RULED.test(above.squares);
    const isForeign = foreign.includes(squares[0]);
    const isStranger = !isRow(line, spelling);
    if (!shapes.has(shapeOf(line))) {
      return !(isForeign || isStranger || isUnderTitle || (isSolid && isSpaced));
    }
    const isUnderHead = above === sound[0] && squares[0] === '-' && line.text.includes(',');
    if (isForeign && (isUnderTitle || isUnderHead)) return false;
    const mayUnderline = isUnderTitle && isSolid && squares[0] !== '*';
    if (!isStranger && (isForeign || mayUnderline)) throw refuse('textRuled', { line: number });
    return true;
  });
}

/** The filled lines among some `bareLines`, without the dress that takes the whole grid to tell. */
export function undressed(texts: readonly string[], spelling: Titled): Line[] {
  let lines = inFence(texts, spelling);
  lines = withoutEmphasis(lines, '*', spelling);
  lines = withoutEmphasis(lines, '_', spelling);
  lines = withoutBullets(lines, spelling);
  return withoutRuledLines(lines, spelling);
}
