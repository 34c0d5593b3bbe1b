import type { Pile, Place, Spot } from '../../model/mahjongg/pile.js';
import type { Position } from '../../model/position.js';

const QUARTERS = [0.25, 0.75].flatMap((down) => [0.25, 0.75].map((across) => [down, across]));
/** More than any distance along a row. */
const A_ROW = 100;

/** Whether any part of a tile's face shows between those that lie above it. */
export function isInSight(
  { spots, above }: Pile,
  place: Place,
  remains: (place: Place) => boolean,
): boolean {
  const { row, column } = spots[place];
  const covers = above[place].filter(remains).map((other) => spots[other]);
  const holds = (from: number, point: number): boolean => point > from && point < from + 1;
  return QUARTERS.some(
    ([down, across]) =>
      !covers.some((cover) => holds(cover.row, row + down) && holds(cover.column, column + across)),
  );
}

/** How far a spot is from a place, with those in the same row nearest. */
export function distance(to: Position, { row, column }: Spot): number {
  const down = Math.abs(row - to.row);
  return Math.floor(down) * A_ROW + Math.abs(column - to.column) + down / 4;
}

/** Whether a key that leads from one place towards another may stop at this spot. */
export function isAhead(from: Position, to: Position, { row, column }: Spot): boolean {
  const down = Math.sign(to.row - from.row);
  if (down) return Math.sign(row - from.row) === down;
  return (
    Math.abs(row - from.row) < 1 &&
    Math.sign(column - from.column) === Math.sign(to.column - from.column)
  );
}
