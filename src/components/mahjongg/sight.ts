import type { Pile, Place } from '../../model/mahjongg/pile.js';
import type { Spot } from '../../model/mahjongg/shape.js';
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

/** The nearest of the spots: those in the same row first, and one half a tile aside as good as in line. */
export function nearestTo(to: Position, spots: readonly Spot[]): Spot | undefined {
  const distance = ({ row, column }: Spot): number => {
    const [down, across] = [Math.abs(row - to.row), Math.abs(column - to.column)];
    return Math.floor(down) * A_ROW + Math.max(across / A_ROW, across - 0.5) + down / 4;
  };
  return spots.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Where a key stops that leads from one place towards another. A single step stops halfway too. */
export function stepTowards(
  from: Position,
  to: Position,
  spots: readonly Spot[],
): Spot | undefined {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const isAhead = ({ row, column }: Spot): boolean =>
    down
      ? Math.sign(row - from.row) === Math.sign(down)
      : Math.abs(row - from.row) < 1 && Math.sign(column - from.column) === Math.sign(across);
  const isStep = Math.abs(down) + Math.abs(across) === 1;
  const aim = isStep ? { row: from.row + down / 2, column: from.column + across / 2 } : to;
  return nearestTo(aim, spots.filter(isAhead));
}
