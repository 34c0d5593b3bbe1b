import { mahjonggSession } from '../../src/model/mahjongg/session.js';
import { BoardChoice } from '../../src/model/mines/board-choice.js';
import { keepRecent } from '../../src/model/mines/recent.js';
import { actOn, minesSession } from '../../src/model/mines/session.js';
import { Stores } from '../../src/model/play/stores.js';
import { Refusal } from '../../src/model/refusal.js';
import { draftOver, NO_ROWS } from '../../src/model/storage/database.js';
import { storageProblem } from '../../src/model/storage/problems.js';
import { finish } from '../../src/model/work.js';

export const TODAY = '2027-01-10';
export const SCOPE = 'k:';
export const DAY_MS = 86_400_000;

let ids = 0;
const newId = () => `id${String(ids++).padStart(9, '0')}`;

/** A key-value store that holds `room` characters. */
class LocalStorage {
  room = Infinity;
  items = new Map();

  get entries() {
    return Object.fromEntries(this.items);
  }

  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => void this.items.delete(key);
  setItem = (key, value) => {
    const isLimited = this.room < Infinity;
    if (isLimited && Object.values({ ...this.entries, [key]: value }).join('').length > this.room) {
      throw new Error('full');
    }
    this.items.set(key, value);
  };
}

/** It cannot be opened while it `isDown`, and its next `aborts` writes fail. */
class Database {
  isDown = false;
  aborts = 0;
  #rows = draftOver(NO_ROWS);
  #latest = Promise.resolve();

  transact(job, onlyLooks = false) {
    const result = this.#latest.then(async () => {
      if (this.isDown) throw storageProblem('storageUnreadable');
      if (onlyLooks || !this.aborts) return job(this.#rows);
      this.aborts--;
      await job(draftOver(this.#rows));
      throw storageProblem('storageFailed');
    });
    this.#latest = result.catch(() => {});
    return result;
  }
}

/** One simulated browser profile, whose tabs share its storage and its clock. */
export function newBrowser(entries = {}) {
  const [local, rows] = [new LocalStorage(), new Database()];
  const pages = new Set();
  const browser = { local, rows, time: new Date(`${TODAY}T12:00`).getTime(), ticks: 0 };
  const now = () => browser.time++;
  for (const [key, value] of Object.entries(entries)) local.setItem(SCOPE + key, value);

  /** The stores of a page that has just loaded. News of other pages waits in its `inbox`. */
  function load(ofTab = new Map(), own = {}) {
    const page = { ofTab, troubles: [], bugs: [], inbox: [], isFrozen: false };
    const tellOthers = (news) => pages.forEach((other) => other !== page && other.inbox.push(news));
    const dead = new Map();
    const items = () => (pages.has(page) ? local.items : dead);
    const watched = {
      keys: () => items().keys(),
      get: (key) => items().get(key),
      set(key, value) {
        if (!pages.has(page)) return void dead.set(key, value);
        if (local.getItem(key) === value) return;
        local.setItem(key, value);
        tellOthers((stores) => stores.hear(key));
      },
      delete(key) {
        if (items().delete(key) && pages.has(page)) tellOthers((stores) => stores.hear(key));
      },
    };
    const database = {
      transact: (...given) => (pages.has(page) ? rows.transact(...given) : new Promise(() => {})),
    };
    const report = (error) =>
      error instanceof Refusal ? page.troubles.push(error.key) : page.bugs.push(error);
    const media = { local: watched, ofTab, database };
    pages.add(page);
    const stores = new Stores({ media, prefix: '', scope: SCOPE, report, now, newId, ...own });
    stores.scores.subscribe(
      (news) => news === 'written' && tellOthers(({ scores }) => scores.hear()),
    );
    const { scores, games, known, settings } = stores;
    return Object.assign(page, {
      stores,
      scores,
      games,
      known,
      settings,
      report,
      idle: settle,
      kill: () => pages.delete(page),
    });
  }

  /** Lets each page hear the others and finish its work, until nothing more happens. */
  async function settle() {
    for (let round = 0, isBusy = true; isBusy; round++) {
      if (round > 20) throw new Error('The tabs answer each other without end.');
      const awake = [...pages].filter(({ isFrozen }) => !isFrozen);
      for (const { inbox, stores } of awake) for (const news of inbox.splice(0)) news(stores);
      for (const { stores, session, bugs } of pages) {
        if (session?.isUnsaved) session.save();
        await stores.idle();
        if (bugs.length) throw bugs[0];
      }
      isBusy = awake.some(({ inbox }) => inbox.length);
    }
  }

  /** A page with one game on it, which has these attributes. */
  function openTab(attributes = {}, { ofTab, slot = '/ 0', isMahjongg = false } = {}) {
    const own = isMahjongg ? {} : { keepRecent };
    const tab = Object.assign(load(ofTab, own), { attributes, presence: 'present', events: [] });
    const world = { now, newId, ticks: () => browser.ticks, presence: () => tab.presence };
    const session = isMahjongg ? mahjonggSession(world) : minesSession(new BoardChoice(), world);
    session.subscribe((event) => {
      if (event.type === 'error') tab.report(event.error);
      if (event.type === 'begin' && session.game.setup.date && !isMahjongg)
        finish(session.game.lay());
      if (event.type !== 'change') tab.events.push(event.type);
    });
    const configure = (placing) =>
      session.configure({ attributes: tab.attributes, slot, stores: tab.stores, ...placing });
    const play = (action) => {
      session.play(action);
      session.save();
    };
    configure();
    return Object.assign(tab, {
      ...{ session, configure, play },
      reveal: (row, column) => play((game) => actOn(game, 'reveal', game.squareAt(row, column))),
      listing: (table = session.game.table) => tab.scores.listing(table, table),
      statistics: async (table) => (await tab.listing(table)).statistics,
      close() {
        tab.presence = 'gone';
        session.attend();
        tab.kill();
      },
      /** Also after a crash. */
      reload() {
        if (pages.has(tab)) tab.close();
        return openTab(tab.attributes, { ofTab: tab.ofTab, slot, isMahjongg });
      },
    });
  }

  return Object.assign(browser, { load, openTab, settle });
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
