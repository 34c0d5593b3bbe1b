import type { Pile, Spot } from '../../model/mahjongg/pile.js';

/** All lengths are in widths of a face. The style sheet has the same ones. */
const TILE_HEIGHT = 1.34;
/** A turned pile has width to spare, which goes to the finger and to the corner index. */
const TURNED_TILE_WIDTH = 1.2;
/** Each layer is drawn this far up and to the left of the one below, by the thickness of a tile. */
const THICKNESS = 0.11;
/** More than any depth within a layer. */
export const DEPTH_OF_A_LAYER = 100;

/** A pile as it lies on the screen: as it is, or turned a quarter clockwise with upright faces. */
export class Geometry {
  readonly isTurned: boolean;
  readonly rows: number;
  readonly columns: number;

  #pile: Pile;
  #tileWidth: number;

  constructor(pile: Pile, isTurned = false) {
    this.#pile = pile;
    this.isTurned = isTurned;
    this.#tileWidth = isTurned ? TURNED_TILE_WIDTH : 1;
    [this.rows, this.columns] = isTurned ? [pile.columns, pile.rows] : [pile.rows, pile.columns];
  }

  get isLayered(): boolean {
    return this.#pile.layers > 1;
  }

  /** The room that it takes. Its upper layers stand well inside, so only the lowest edge adds. */
  get size(): { columns: number; rows: number } {
    const edge = this.isLayered ? 2 * THICKNESS : 0;
    return { columns: this.columns * this.#tileWidth + edge, rows: this.rows * TILE_HEIGHT + edge };
  }

  /** The row and column in which the player sees a spot of the pile. */
  onScreen({ row, column, layer }: Spot): Spot {
    if (!this.isTurned) return { row, column, layer };
    return { row: column, column: this.columns - 1 - row, layer };
  }

  /** Where a tile's face begins, and `depth`: it is drawn over every tile with a lower one. */
  cornerOf(spot: Spot): { x: number; y: number; depth: number } {
    const { row, column, layer } = this.onScreen(spot);
    const shift = this.isLayered ? (1 - layer) * THICKNESS : 0;
    return {
      x: column * this.#tileWidth + shift,
      y: row * TILE_HEIGHT + shift,
      depth: DEPTH_OF_A_LAYER * layer + 2 * (row + column),
    };
  }

  /** For each layer, an SVG path around the faces of these tiles. */
  outlinesOf(spots: Iterable<Spot>): string[] {
    const layers = Array<string>(this.#pile.layers).fill('');
    for (const spot of spots) {
      const { x, y } = this.cornerOf(spot);
      layers[spot.layer] += `M${x} ${y}h${this.#tileWidth}v${TILE_HEIGHT}H${x}z`;
    }
    return layers;
  }
}
