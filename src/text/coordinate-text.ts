import type { Position } from '../model/position.js';
import type { Translator } from './translator.js';

/** Players count rows and columns from 1. */
export function coordinateText(t: Translator, { row, column }: Position): string {
  return t('place', { row: row + 1, column: column + 1 });
}

/** The name of each place of a board, row by row. The phrase is filled in once for a whole row. */
export function coordinateTexts(t: Translator, size: { rows: number; columns: number }): string[] {
  const names: string[] = [];
  for (let row = 1; row <= size.rows; row++) {
    const parts = t('place', { row, column: '{column}' }).split('{column}');
    for (let column = 1; column <= size.columns; column++) names.push(parts.join(`${column}`));
  }
  return names;
}
