/** A place on a board, counted from 0. */
export interface Position {
  row: number;
  column: number;
}
