import type { Backend } from '../storage/backend.js';
import { digest } from '../storage/digest.js';
import { ensure } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

const BOARDS_KEPT = 200;
/** In place of a game's id: the board is known to every game. */
const SHOWN = '';

/** A board's digest, and the id of the one game that was played on it. The latest comes last. */
type Boards = [digest: string, game: string][];

const KNOWN: Format<{ boards: Boards }> = ({ boards }) => {
  const isBoard = (board: unknown): boolean =>
    Array.isArray(board) && board.length === 2 && board.every((part) => typeof part === 'string');
  ensure(Array.isArray(boards) && boards.every(isBoard));
  return { boards };
};

/**
 * The boards that the player knows something of. A game is assisted on a board that was shown, or
 * on which another game has had a move. All storage keys share the document, so its size is fixed.
 */
export class KnownBoards {
  #documents: Backend['documents'];
  #scope: string;
  /** What storage would not take. */
  #unstored: Boards = [];
  #shownInVisit = new Set<string>();

  constructor({ documents, scope }: Backend) {
    this.#documents = documents;
    this.#scope = scope;
  }

  isKnownTo(gameId: string, boardKey: string | undefined): boolean {
    if (!boardKey) return false;
    if (this.#shownInVisit.has(boardKey)) return true;
    const wanted = digest(this.#scope + boardKey);
    return this.#read().some(([board, game]) => board === wanted && game !== gameId);
  }

  /** Its mines were shown, or help was given on it. */
  noteShown(boardKey: string | undefined): void {
    this.noteMove(SHOWN, boardKey);
  }

  /** The same, but only until the page is left. */
  noteShownForVisit(boardKey: string): void {
    this.#shownInVisit.add(boardKey);
  }

  noteMove(gameId: string, boardKey: string | undefined): void {
    if (!boardKey) return;
    const board = digest(this.#scope + boardKey);
    const all = this.#read();
    const isShared = all.some(([other, game]) => other === board && game !== gameId);
    const latest: Boards[number] = [board, isShared ? SHOWN : gameId];
    if (!this.#unstored.length && all.some((other) => `${other}` === `${latest}`)) return;
    const others = all.filter(([other]) => other !== board);
    const boards: Boards = [...others.slice(1 - BOARDS_KEPT), latest];
    // Without a word: if the store stays full, storing the game itself says so.
    this.#unstored = this.#documents.tryWrite('known', KNOWN, { boards }) ? [] : boards;
  }

  #read(): Boards {
    const stored = this.#documents.read('known', KNOWN)?.boards ?? [];
    const unstored = new Set(this.#unstored.map(String));
    return [...stored.filter((board) => !unstored.has(String(board))), ...this.#unstored];
  }
}
