import type { Position } from '../position.js';
import { isBuiltIn, LAYOUTS } from './layouts.js';

/** A tile covers one unit from its row and column, which may be halves. The lowest layer is 0. */
export interface Spot extends Position {
  layer: number;
}

/** The spots of a layout's name or of its clean picture, layer by layer in reading order. */
export function spotsOf(layout: string): Spot[] {
  const layers = isBuiltIn(layout)
    ? LAYOUTS[layout]
    : layout.split('/').map((rows) => rows.split(' '));
  return layers.flatMap((lines, layer) =>
    lines.flatMap((line, row) =>
      [...line.matchAll(/[[(]/g)].map(({ 0: sign, index }) => ({
        row: sign === '(' ? row + 0.5 : row,
        column: index / 2,
        layer,
      })),
    ),
  );
}

/** Where the tiles of a layout lie, and the room that they take. */
export class Shape {
  readonly spots: readonly Spot[];
  readonly rows: number;
  readonly columns: number;
  readonly layers: number;
  /** Only the flat layout is played in rows, and not as a pile. */
  readonly isLayered: boolean;

  constructor(spots: readonly Spot[], isLayered = true) {
    const reach = (side: keyof Spot): number => Math.max(0, ...spots.map((spot) => spot[side] + 1));
    this.spots = spots;
    this.rows = reach('row');
    this.columns = reach('column');
    this.layers = reach('layer');
    this.isLayered = isLayered;
  }
}
