import type { Position } from '../position.js';

/** A square's one flat index: row × columns + column. */
export type Square = number;

/** The shape of a board. Edges do not wrap. */
export class Grid {
  readonly squares: number;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.squares = rows * columns;
  }

  get centre(): Square {
    return this.square({ row: this.rows >> 1, column: this.columns >> 1 });
  }

  square({ row, column }: Position): Square {
    return row * this.columns + column;
  }

  position(square: Square): Position {
    return { row: Math.floor(square / this.columns), column: square % this.columns };
  }

  /** Visits the up to eight neighbours in reading order, without making a list. */
  forEachNeighbour(square: Square, visit: (neighbour: Square) => void): void {
    const { columns, squares } = this;
    const column = square % columns;
    const left = column > 0 ? -1 : 0;
    const right = column < columns - 1 ? 1 : 0;
    for (let middle = square - columns; middle <= square + columns; middle += columns) {
      if (middle < 0 || middle >= squares) continue;
      for (let near = middle + left; near <= middle + right; near++) {
        if (near !== square) visit(near);
      }
    }
  }

  neighbours(square: Square): Square[] {
    const found: Square[] = [];
    this.forEachNeighbour(square, (neighbour) => found.push(neighbour));
    return found;
  }

  /** A string for each row, with a symbol for each square. */
  spell(symbolOf: (square: Square) => string): string[] {
    const { rows, columns } = this;
    return Array.from({ length: rows }, (_, row) => {
      const symbols: string[] = [];
      for (let column = 0; column < columns; column++) {
        symbols[column] = symbolOf(row * columns + column);
      }
      return symbols.join('');
    });
  }

  /** For each square, how many of its neighbours hold mines. */
  countAround(mines: Uint8Array): Uint8Array {
    const counts = new Uint8Array(this.squares);
    const count = (neighbour: Square): number => counts[neighbour]++;
    for (let square = 0; square < this.squares; square++) {
      if (mines[square]) this.forEachNeighbour(square, count);
    }
    return counts;
  }
}
