import { Shape, spotsOf, type Spot } from '../../model/mahjongg/shape.js';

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

  #pile: Shape;
  #tileWidth: number;
  /** The room above and left of the lowest layer, so that no tall stack leans out. */
  #margin: number;

  constructor(pile: Shape, isTurned = false) {
    this.#pile = pile;
    this.isTurned = isTurned;
    this.#tileWidth = isTurned ? TURNED_TILE_WIDTH : 1;
    [this.rows, this.columns] = isTurned ? [pile.columns, pile.rows] : [pile.rows, pile.columns];
    const leans = pile.spots.map((spot) => {
      const { row, column, layer } = this.onScreen(spot);
      return layer * THICKNESS - Math.min(row, column);
    });
    this.#margin = Math.max(THICKNESS, ...leans);
  }

  get isLayered(): boolean {
    return this.#pile.isLayered;
  }

  /** The room that it takes. */
  get size(): { columns: number; rows: number } {
    const edge = this.isLayered ? this.#margin + THICKNESS : 0;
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
    const shift = this.isLayered ? this.#margin - layer * THICKNESS : 0;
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

/** Wide enough for a finger. */
const ROOMY_TILE_PX = 36;
/** What the bars and the margins of a phone take. */
const BARS_PX = { across: 12, down: 192 };

/** Whether its tiles are large in a game this wide, in this window, without turning. */
export function suitsScreen(layout: string, width: number): boolean {
  const { columns, rows } = new Geometry(new Shape(spotsOf(layout))).size;
  const across = (width - BARS_PX.across) / columns;
  return Math.min(across, (innerHeight - BARS_PX.down) / rows) >= ROOMY_TILE_PX;
}
