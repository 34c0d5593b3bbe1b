import type { ReactiveController, ReactiveElement } from 'lit';
import { RecordBook } from '../../model/records/record-book.js';
import { ensure, Shelf, type Fields } from '../../model/records/shelf.js';
import type { Refusal } from '../../model/refusal.js';

export interface StoringHost extends ReactiveElement {
  storageKey?: string | null;
}

/** The game in play as it is stored. */
export interface Slot<Game = unknown> {
  /** The attributes that it was begun with. */
  attributes: string;
  id: string;
  paused: boolean;
  game: Game;
}

/** Moves come in bursts, and none of them should wait for storage. */
const SAVE_DELAY_MS = 100;
const LEAVING_EVENTS = ['pagehide', 'visibilitychange'];

const claimedSlots = new Set<string>();
let lastIdTime = 0;

/** Unique among tabs, and sorts in the order of making. */
export function newId(): string {
  lastIdTime = Math.max(lastIdTime + 1, Date.now());
  return lastIdTime.toString(36) + Math.random().toString(36).slice(2, 6);
}

/** Where an element stands in its page: its `id` or its order, after those of its shadow hosts. */
function placeOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const order = (): number => [...root.querySelectorAll(element.localName)].indexOf(element);
  const own = element.id ? `#${element.id}` : order();
  return `${root.host ? placeOf(root.host) : location.pathname} ${own}`;
}

const asFields = (fields: Fields): Fields => fields;

/** All that one element keeps in `localStorage`: records, settings and the game in play. */
export class Ledger<Game> implements ReactiveController {
  book!: RecordBook;
  settings: Fields = {};
  /** Set while the stored game grows stale without a move, because its clock runs. */
  isRunning = false;

  #host: StoringHost;
  #prefix: string;
  #restore: (data: unknown) => Game;
  #snapshot: () => Slot | undefined;
  #report: (trouble: Refusal) => void;
  #key?: string;
  #shelf!: Shelf;
  #slotName = '';
  #timer = 0;
  #savedId?: string;
  #warnings = new Set<string>();

  constructor(
    host: StoringHost,
    prefix: string,
    restore: (data: unknown) => Game,
    snapshot: () => Slot | undefined,
    report: (trouble: Refusal) => void,
  ) {
    this.#host = host;
    this.#prefix = prefix;
    this.#restore = restore;
    this.#snapshot = snapshot;
    this.#report = report;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
    for (const type of LEAVING_EVENTS) addEventListener(type, this.catchUp);
    claimedSlots.add(this.#slotName);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.catchUp);
    claimedSlots.delete(this.#slotName);
    this.catchUp();
  }

  /** Follows the `storage-key` attribute. True if that has changed. */
  open(): boolean {
    const given = String(this.#host.storageKey ?? '').trim() || 'default';
    const key = /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
    if (key === this.#key) return false;
    if (this.#key) this.catchUp();
    this.#key = key;
    const storage = (): Storage | undefined => (key === 'none' ? undefined : localStorage);
    this.#shelf = new Shelf(storage, `${this.#prefix}-game:${JSON.stringify(key)}:`, (trouble) => {
      if (!this.#warnings.has(trouble.key)) this.#report(trouble);
      this.#warnings.add(trouble.key);
    });
    this.book = new RecordBook(this.#shelf);
    this.settings = {};
    this.readSettings();
    return true;
  }

  /** Takes in what another element or tab has changed. */
  readSettings(): Fields {
    return Object.assign(this.settings, this.#shelf.read('settings', asFields));
  }

  remember(changes: Fields): void {
    Object.assign(this.settings, changes);
    this.#store('settings', asFields, (stored) => ({ ...stored, ...changes }));
  }

  /** The game that this place on this page was left with. From now on, games are saved there. */
  claimSlot(): Slot<Game> | undefined {
    if (!this.#slotName) {
      // An element that was added in front of another finds its place in use.
      let place = placeOf(this.#host);
      while (claimedSlots.has((this.#slotName = `game:${JSON.stringify(place)}`))) place += '+';
      claimedSlots.add(this.#slotName);
    }
    this.#savedId = undefined;
    const slot = this.#shelf.read(this.#slotName, this.#checkSlot);
    this.#savedId = slot?.id;
    return slot;
  }

  saveSoon(): void {
    this.#timer ||= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#slotName) return;
    const slot = this.#snapshot();
    this.#store(this.#slotName, this.#checkSlot, () => slot);
    this.#savedId = slot?.id;
  }

  /** Saves what is pending. Time alone is not worth overwriting another tab's newer game for. */
  catchUp = (): void => {
    const isOurs = (): boolean =>
      this.#shelf.read(this.#slotName, this.#checkSlot)?.id === this.#savedId;
    if (this.#timer || (this.isRunning && isOurs())) this.save();
  };

  #store<Value>(
    name: string,
    check: (fields: Fields) => Value,
    change: (value?: Value) => object | undefined,
  ): void {
    this.#shelf.write(name, check, change, () => this.book.dropOldReplays());
  }

  #checkSlot = ({ attributes, id, paused, game }: Fields): Slot<Game> | undefined => {
    if (game === undefined) return undefined;
    ensure(typeof attributes === 'string' && typeof id === 'string');
    // Our own game is known to be sound, and playing it through at each save would be slow.
    const restored = id === this.#savedId ? (game as Game) : this.#restore(game);
    return { attributes, id, paused: !!paused, game: restored };
  };

  #onStorage = ({ key }: StorageEvent): void => {
    if (key?.includes(':records')) this.book?.repair();
  };
}
