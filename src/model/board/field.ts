import type { Grid, Square } from './grid.js';
import type { ActionKind } from './action.js';

/** The squares that an action changed, nearest to it first. */
export type Change = readonly Square[];

const COVERED = 0;
const FLAGGED = 1;
const OPEN = 2;

/** The rules of play on one board. It knows no time, level or game number. */
export class Field {
  moves = 0;
  flags = 0;
  safeLeft: number;
  /** The mines that were opened, in order. */
  readonly hits: Square[] = [];

  #cover: Uint8Array;
  #mines: Uint8Array;
  #minesAround: Uint8Array;

  constructor(
    readonly grid: Grid,
    readonly extraLives = 0,
  ) {
    this.#cover = new Uint8Array(grid.squares);
    this.#mines = this.#minesAround = new Uint8Array(grid.squares);
    this.safeLeft = grid.squares;
  }

  get lost(): boolean {
    return this.hits.length > this.extraLives;
  }

  get won(): boolean {
    return !this.safeLeft && !this.lost;
  }

  /** Puts in the mines. Flags may already stand. Later it may move them among covered squares. */
  lay(mines: Uint8Array): this {
    mines.forEach((mine, square) => (this.safeLeft -= mine - this.#mines[square]));
    this.#mines = mines;
    this.#minesAround = this.grid.countAround(mines);
    return this;
  }

  /** Opens and flags the squares that a position shows, with no flood and no move. */
  arrange(position: readonly string[] = []): this {
    for (const { 0: symbol, index } of position.join('').matchAll(/[^.]/g)) {
      this.#cover[index] = symbol === 'F' ? FLAGGED : OPEN;
      if (symbol === 'F') this.flags++;
      else this.safeLeft--;
    }
    return this;
  }

  isCovered(square: Square): boolean {
    return this.#cover[square] === COVERED;
  }

  isMine(square: Square): boolean {
    return !!this.#mines[square];
  }

  isOpen(square: Square): boolean {
    return this.#cover[square] === OPEN;
  }

  /** The square as `state.board` spells it; with `uncovered`, as a loss or Cheat shows it. */
  symbol(square: Square, uncovered = this.lost): string {
    const cover = this.#cover[square];
    const mine = this.#mines[square];
    if (cover === FLAGGED) return uncovered && !mine ? '!' : 'F';
    if (cover === COVERED && !uncovered) return '.';
    if (mine) return cover === OPEN ? '*' : 'X';
    return '012345678'[this.#minesAround[square]];
  }

  board(uncovered?: boolean): string[] {
    return this.grid.spell((square) => this.symbol(square, uncovered));
  }

  play(kind: ActionKind, square: Square): Change {
    if (this.lost || this.won) return [];
    if (kind === 'flag') return this.#toggleFlag(square);
    return this.#open(this.targets(kind, square));
  }

  /** The squares that a reveal or chord would open by itself, before any flood. */
  targets(kind: ActionKind, square: Square): Square[] {
    if (kind === 'reveal') return this.isCovered(square) ? [square] : [];
    if (kind === 'flag' || !this.isOpen(square) || this.#mines[square]) return [];
    const neighbours = this.grid.neighbours(square);
    const marked = neighbours.filter((near) => 'F*'.includes(this.symbol(near, false)));
    if (marked.length !== this.#minesAround[square]) return [];
    return neighbours.filter((near) => this.isCovered(near));
  }

  #toggleFlag(square: Square): Change {
    if (this.isOpen(square)) return [];
    const flagging = this.isCovered(square);
    this.#cover[square] = flagging ? FLAGGED : COVERED;
    this.flags += flagging ? 1 : -1;
    return [square];
  }

  #open(targets: Square[]): Change {
    const opened: Square[] = [];
    const open = (square: Square): void => {
      if (!this.isCovered(square)) return;
      this.#cover[square] = OPEN;
      opened.push(square);
    };
    targets.forEach(open);
    for (const square of opened) {
      if (this.#mines[square]) this.hits.push(square);
      else {
        this.safeLeft--;
        if (!this.#minesAround[square]) this.grid.forEachNeighbour(square, open);
      }
    }
    if (opened.length) this.moves++;
    return opened;
  }
}
