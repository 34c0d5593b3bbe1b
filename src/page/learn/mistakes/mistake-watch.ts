import type { ReactiveController, ReactiveElement } from 'lit';
import { SlicedTask } from '../../../components/host/sliced-task.js';
import { logBug } from '../../../components/dom/bugs.js';
import { IndexedDb } from '../../../components/dom/indexed-db.js';
import type { MinesGame } from '../../../components/mines/mines-game.js';
import { MistakeBook } from './mistake-book.js';
import { LEARN_DATABASE } from './mistake-rows.js';

/** Keeps the book of a game's mistakes up to date. Games are looked through only while it is in sight. */
export class MistakeWatch implements ReactiveController {
  readonly book: MistakeBook;

  #host: ReactiveElement;
  #game: () => MinesGame;
  #connection?: AbortController;
  #isShown = false;
  /** The next change of the records is the result of a game. */
  #isEnding = false;

  constructor(host: ReactiveElement, game: () => MinesGame) {
    this.#host = host;
    this.#game = game;
    this.book = new MistakeBook({
      database: new IndexedDb(LEARN_DATABASE),
      // In a browser that is too old, the element has no methods.
      recentGames: async () => (await game().exportRecords?.())?.recent ?? [],
      run: (work) => new Promise((done, fail) => new SlicedTask(fail).runSoon(work, done)),
    });
    this.book.subscribe(() => host.requestUpdate());
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    addEventListener('mines-end', () => (this.#isEnding = true), { signal });
    addEventListener('mines-records-change', this.#onRecordsChange, { signal });
    addEventListener('visibilitychange', this.#search, { signal });
  }

  hostDisconnected(): void {
    this.#connection!.abort();
  }

  show(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (isShown) this.#search();
    else this.book.close();
  }

  /** Clear all must reach the book at once. But an export is too costly to make for each game. */
  #onRecordsChange = (): void => {
    const isFromPlay = this.#isEnding || this.#game().state.status === 'playing';
    this.#isEnding = false;
    if (this.#isShown) this.#search();
    else if (!isFromPlay) this.book.prune().catch((error) => logBug(this.#host, error));
  };

  #search = (): void => {
    if (!this.#isShown || document.hidden) return;
    this.book.search().catch((error) => logBug(this.#host, error));
  };
}
