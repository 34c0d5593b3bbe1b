import { keyword, textOf } from '../input.js';
import { quote, refusals } from '../refusal.js';
import { digest } from '../storage/digest.js';
import { sureMoves } from './deal.js';
import { isBuiltIn, LAYOUT_NAMES } from './layouts.js';
import { pileOf } from './pile.js';
import { Shape, spotsOf, type Spot } from './shape.js';

export const PICTURE_PROBLEMS = {
  pileSymbol: 'The layout holds {value}; a tile is [] or (), and a gap is a dot.',
  pileLarge: 'A layout has at most 20 rows, 30 columns and 10 layers.',
  pileCount: 'A layout has 4 to 300 tiles, not {found}.',
  pileOdd: 'A layout needs an even number of tiles, not {found}.',
  pileOverlap: 'Two tiles overlap in layer {layer}, at row {row}, column {column}.',
  pileStuck: 'This layout cannot be cleared, as its tiles lie on each other.',
  pileUndealt: 'No way to clear this layout was found.',
};
const refuse = refusals(PICTURE_PROBLEMS);

const MOST = { rows: 20, columns: 30, layers: 10, tiles: 300, characters: 100_000 };

function checkSpots(spots: Spot[]): void {
  const found = spots.length;
  if (found < 4 || found > MOST.tiles)
    throw refuse('pileCount', { found }, found < 4 ? 'input' : 'limit');
  if (found % 2) throw refuse('pileOdd', { found });
  const { rows, columns, layers } = new Shape(spots);
  if (rows > MOST.rows || columns > MOST.columns || layers > MOST.layers)
    throw refuse('pileLarge', {}, 'limit');
  spots.forEach(({ row, column, layer }, place) => {
    const overlaps = (other: Spot): boolean =>
      other.layer === layer && Math.abs(other.row - row) < 1 && Math.abs(other.column - column) < 1;
    if (spots.findIndex(overlaps) < place)
      throw refuse('pileOverlap', { layer: layer + 1, row: row + 1, column: column + 1 });
  });
}

/** Spots that `checkSpots` has passed, with no more dots than they need. */
export function pictureOf(spots: Spot[]): string {
  const layers: string[][] = [];
  for (const { row, column, layer } of spots.toSorted((a, b) => a.column - b.column)) {
    const lines = (layers[layer] ??= []);
    const line = Math.floor(row);
    lines[line] = (lines[line] ?? '').padEnd(2 * column, '.') + (row % 1 ? '()' : '[]');
  }
  return Array.from(layers, (lines = []) => Array.from(lines, (line = '.') => line).join(' ')).join(
    '/',
  );
}

/** The picture of spots that are within the limits, and can be cleared. */
export function checkedPicture(spots: Spot[]): string {
  checkSpots(spots);
  const picture = pictureOf(spots);
  const moves = sureMoves(pileOf(picture));
  if (!moves) throw moves === null ? refuse('pileStuck') : refuse('pileUndealt', {}, 'limit');
  return picture;
}

/** A built-in layout's name, or a picture in its one clean spelling. Every deal of it can be won. */
export function checkLayout(given: unknown): string {
  const text = textOf(given);
  if (!/[[(]/.test(text)) return keyword('layout', given, LAYOUT_NAMES);
  if (text.length > MOST.characters) throw refuse('pileLarge', {}, 'limit');
  // Editors make an ellipsis of three dots.
  const plain = text.replaceAll('…', '...');
  const [stranger] = plain.replace(/\[]|\(\)|[\s./]/g, '');
  if (stranger) throw refuse('pileSymbol', { value: quote(stranger) });
  const spots = spotsOf(
    plain
      .split('/')
      .map((rows) => rows.trim().split(/\s+/).join(' '))
      .join('/'),
  );
  return checkedPicture(spots);
}

/** A short name for any layout, under which its times are kept. */
export const idOf = (layout: string): string =>
  isBuiltIn(layout) ? layout : `custom-${digest(layout)}`;
