import type { Square } from '../../../model/board/grid.js';
import { Bearings } from '../remarks/bearings.js';
import type { Squares } from './squares.js';
import type { BoardTranslator } from '../types.js';

/** What a move at a square depends on: for a number, what is left around it; else the numbers. */
export function surroundingsText(t: BoardTranslator, squares: Squares, square: Square): string {
  const { grid, turning } = squares;
  const bearings = new Bearings(t, grid, turning.isTurned);
  const around = (symbols: RegExp): Square[] =>
    grid.neighbours(square).filter((near) => symbols.test(squares.symbol(near)));
  if (!/\d/.test(squares.symbol(square))) {
    const numbers = bearings.ways(
      square,
      around(/\d/),
      (way, at) => `${squares.symbol(at)} ${way}`,
    );
    return numbers ? t('numbersAround', { numbers }) : t('noNumbersAround');
  }
  const ways = bearings.ways(square, around(/\./));
  const [flags, mines] = [around(/[F!]/).length, around(/[X*]/).length];
  const sentences = [
    ways ? t('coveredAround', { ways }) : t('noneCovered'),
    flags && t('flagsAround', { count: flags }),
    mines && `${t('mineCount', { count: mines })}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
