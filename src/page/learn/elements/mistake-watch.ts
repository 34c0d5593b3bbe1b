import type { ReactiveController, ReactiveElement } from 'lit';
import { SlicedTask } from '../../../components/controllers/sliced-task.js';
import { logBug } from '../../../components/dom/bugs.js';
import { IndexedDb } from '../../../components/dom/indexed-db.js';
import type { MinesGame } from '../../../components/mines/mines-game.js';
import { MistakeBook } from '../logic/mistake-book.js';

/** Keeps the book of a game's mistakes up to date, but only while it is in sight. */
export class MistakeWatch implements ReactiveController {
  readonly book: MistakeBook;

  #host: ReactiveElement;
  #isShown = false;

  constructor(host: ReactiveElement, game: () => MinesGame) {
    this.#host = host;
    this.book = new MistakeBook({
      database: new IndexedDb('mines-learn'),
      // In a browser that is too old, the element has no methods.
      recentGames: async () => (await game().exportRecords?.())?.recent ?? [],
      run: (work) => new Promise((done, fail) => new SlicedTask(fail).runSoon(work, done)),
    });
    this.book.subscribe(() => host.requestUpdate());
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('mines-records-change', this.#search);
    addEventListener('visibilitychange', this.#search);
  }

  hostDisconnected(): void {
    removeEventListener('mines-records-change', this.#search);
    removeEventListener('visibilitychange', this.#search);
  }

  show(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (isShown) this.#search();
    else this.book.close();
  }

  #search = (): void => {
    if (!this.#isShown || document.hidden) return;
    this.book.search().catch((error) => logBug(this.#host, error));
  };
}
