import type { Position } from '../model/position.js';
import type { Translator } from './translator.js';

/** Players count rows and columns from 1. */
export function placeName(t: Translator, { row, column }: Position): string {
  return t('place', { row: row + 1, column: column + 1 });
}
