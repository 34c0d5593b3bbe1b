import { Minesweeper } from '../../src/model/index.js';
import { CurrentGame } from '../../src/model/play/current-game.js';
import { openStores } from '../../src/model/play/stores.js';
import { FallbackDatabase, MemoryDatabase } from '../../src/model/storage/database.js';
import { MemoryKeyValues } from '../../src/model/storage/key-values.js';
import { storageProblem } from '../../src/model/storage/problems.js';
import { VersionedStore } from '../../src/model/storage/versioned-store.js';
import { WorkQueue } from '../../src/model/storage/work-queue.js';

export const TODAY = '2027-01-10';
export const SCOPE = 'k:';

let ids = 0;
const newId = () => `id${String(ids++).padStart(7, '0')}`;

/** A key-value store that holds `room` characters. */
class LocalStorage extends MemoryKeyValues {
  room = Infinity;

  get entries() {
    const keys = Array.from({ length: this.length }, (_, index) => this.key(index));
    return Object.fromEntries(keys.map((key) => [key, this.getItem(key)]));
  }

  setItem(key, value) {
    const isLimited = this.room < Infinity;
    if (isLimited && Object.values({ ...this.entries, [key]: value }).join('').length > this.room) {
      throw new Error('full');
    }
    super.setItem(key, value);
  }
}

/** One simulated browser profile, whose tabs share its storage and its clock. */
export function newBrowser(entries = {}) {
  const local = new LocalStorage();
  const rows = new MemoryDatabase();
  for (const [key, value] of Object.entries(entries)) local.setItem(SCOPE + key, value);
  const browser = { local, rows, time: new Date(`${TODAY}T12:00`).getTime(), isBroken: false };
  const now = () => browser.time++;

  /** The stores of a page that has just loaded. After `kill`, its database work never happens. */
  function load(session = new MemoryKeyValues()) {
    const troubles = [];
    const bugs = [];
    let isDead = false;
    const report = ({ key }) => troubles.push(key);
    const database = {
      transact(job) {
        if (browser.isBroken) return Promise.reject(storageProblem('storageFailed'));
        return isDead ? new Promise(() => {}) : rows.transact(job);
      },
    };
    const queue = new WorkQueue((bug) => bugs.push(bug));
    const backend = {
      documents: new VersionedStore(() => local, '', report),
      database: new FallbackDatabase(database, report),
      ...{ queue, scope: SCOPE, now, newId },
    };
    const stores = openStores(backend, new VersionedStore(() => session, '', report), () => {});
    async function idle() {
      await queue.idle();
      if (bugs.length) throw bugs[0];
    }
    return { ...stores, stores, session, troubles, idle, kill: () => (isDead = true) };
  }

  /** A page with one game on it, driven as an element would drive it. */
  function openTab(
    first,
    { session, place = '/ 0', text = '{}', isGuest, Game = Minesweeper } = {},
  ) {
    const page = load(session);
    const restore = (data) => Game.restore(data, now);
    const current = new CurrentGame({ restore, now, newId, onBug: console.error });
    const configure = () => {
      const reading = { text, refusals: [] };
      if (current.looksAgain && current.isOutdatedBy(reading))
        current.open(reading, { first, isGuest });
    };
    const run = (action) => {
      configure();
      current.catchUp();
      current.game.resume();
      action(current);
      current.flush();
    };
    current.attach(page.stores, place);
    configure();
    return {
      ...page,
      current,
      run,
      reveal: (row, column) =>
        run(() => current.game.reveal(row, column).length && current.moved()),
      statistics: async (table = current.game.table) =>
        (await page.scores.listing(table, table)).statistics,
      reload() {
        current.release();
        page.kill();
        return openTab(first, { session: page.session, place, text, isGuest, Game });
      },
    };
  }

  return Object.assign(browser, { load, openTab });
}

export function score(id, fields = {}) {
  return {
    id,
    table: 't',
    name: id,
    elapsedMs: 5000,
    game: 1,
    date: 1,
    assisted: false,
    ...fields,
  };
}

/** The ending of a game that was won, unless `result` says otherwise. */
export function ending(id, { result = 'won', day, ...fields } = {}) {
  const time = score(id, fields);
  const { table, elapsedMs, date, assisted } = time;
  const outcome = { id, table, result, elapsedMs, date, assisted, day };
  return { outcome, score: result === 'won' ? time : undefined };
}
