import type { Square } from '../../../model/board/grid.js';
import type { Bearings } from './bearings.js';
import type { Mark } from '../board/squares.js';
import type { BoardKey, BoardTranslator } from '../types.js';
import { plainText, type Remark } from './remark.js';

const MOST_OTHERS = 7;

/** What a verdict may point at, beside the mine. */
const POINTED_AT: Partial<Record<string, BoardKey>> = {
  safe: 'safe',
  best: 'bestGuess',
  wrong: 'wrongFlag',
};

function marked({ marks }: Remark, mark?: Mark): Square[] {
  return [...marks.keys()].filter((square) => marks.get(square) === mark);
}

/** The words, with the way from the remark's square to each number and to the stripes. */
function reasonText(t: BoardTranslator, remark: Remark, bearings: Bearings): string {
  const { square } = remark;
  const text = plainText(remark, (it) => `${it.digit} (${bearings.way(square, it.square)})`);
  const striped = bearings.ways(square, marked(remark, 'shared'));
  return striped ? `${text} ${t('striped')}: ${striped}.` : text;
}

/** For those who cannot see the marks: one square by its place, and the rest as seen from it. */
export function spokenText(t: BoardTranslator, remark: Remark, bearings: Bearings): string {
  const { title, square, marks } = remark;
  const alike = marked(remark, marks.get(square)).filter((other) => other !== square);
  const [place, ways] = [
    bearings.place(square),
    bearings.ways(square, alike.slice(0, MOST_OTHERS)),
  ];
  const places = ways ? t('placeAndOthers', { place, ways }) : place;
  return `${title ? `${title}. ` : ''}${places}: ${reasonText(t, remark, bearings)}`;
}

/** Follows the words that name the mine. It ends with the other square that it speaks of, if any. */
export function spokenVerdict(t: BoardTranslator, remark: Remark, bearings: Bearings): string {
  const { square, marks } = remark;
  const name = POINTED_AT[`${marks.get(square)}`];
  const text = reasonText(t, remark, bearings);
  return name ? `${text} ${t(name)}: ${bearings.place(square)}.` : text;
}
