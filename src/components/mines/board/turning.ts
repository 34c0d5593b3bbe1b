import type { Position } from '../../../model/position.js';

interface Size {
  rows: number;
  columns: number;
}

/** A board on the screen, where it may be turned a quarter, clockwise. */
export class Turning {
  readonly rows: number;
  readonly columns: number;

  constructor(
    { rows, columns }: Size,
    readonly isTurned = false,
  ) {
    [this.rows, this.columns] = isTurned ? [columns, rows] : [rows, columns];
  }

  toScreen({ row, column }: Position): Position {
    return this.isTurned ? { row: column, column: this.columns - 1 - row } : { row, column };
  }

  fromScreen({ row, column }: Position): Position {
    return this.isTurned ? { row: this.columns - 1 - column, column: row } : { row, column };
  }
}
