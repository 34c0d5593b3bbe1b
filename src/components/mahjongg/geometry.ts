import type { Pile, Spot } from '../../model/mahjongg/pile.js';

/** All lengths are in tile widths. The style sheet has the same ones. */
const TILE_HEIGHT = 1.34;
/** Each layer is drawn this far up and to the left of the one below, by the thickness of a tile. */
const THICKNESS = 0.11;
/** More than any depth within a layer. */
export const DEPTH_OF_A_LAYER = 100;

/** The room that a pile takes. Its upper layers stand well inside, so only the lowest edge adds. */
export function sizeOf({ rows, columns, layers }: Pile): { width: number; height: number } {
  const edge = layers > 1 ? 2 * THICKNESS : 0;
  return { width: columns + edge, height: rows * TILE_HEIGHT + edge };
}

/** Where a tile's face begins, and `depth`: it is drawn over every tile with a lower one. */
export function cornerOf(
  { layers }: Pile,
  { row, column, layer }: Spot,
): { x: number; y: number; depth: number } {
  const shift = layers > 1 ? (1 - layer) * THICKNESS : 0;
  return {
    x: column + shift,
    y: row * TILE_HEIGHT + shift,
    depth: DEPTH_OF_A_LAYER * layer + 2 * (row + column),
  };
}

/** For each layer, an SVG path around the faces of these tiles. */
export function outlinesOf(pile: Pile, spots: Iterable<Spot>): string[] {
  const layers = Array<string>(pile.layers).fill('');
  for (const spot of spots) {
    const { x, y } = cornerOf(pile, spot);
    layers[spot.layer] += `M${x} ${y}h1v${TILE_HEIGHT}h-1z`;
  }
  return layers;
}
