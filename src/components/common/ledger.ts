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
  #slotName?: string;
  #timer = 0;
  #hasWarned = false;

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
    for (const type of LEAVING_EVENTS) addEventListener(type, this.#onLeave);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.#onLeave);
    this.#onLeave();
  }

  /** Follows the `storage-key` attribute. */
  open(): void {
    const given = String(this.#host.storageKey ?? '').trim() || 'default';
    const key = /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
    if (key === this.#key) return;
    this.#key = key;
    const storage = (): Storage | undefined => (key === 'none' ? undefined : localStorage);
    this.#shelf = new Shelf(storage, `${this.#prefix}-game:${JSON.stringify(key)}:`, (trouble) => {
      if (!this.#hasWarned) this.#report(trouble);
      this.#hasWarned = true;
    });
    this.book = new RecordBook(this.#shelf);
    this.settings = this.#shelf.read('settings', asFields) ?? {};
  }

  remember(changes: Fields): void {
    Object.assign(this.settings, changes);
    this.#store('settings', asFields, (stored) => ({ ...stored, ...changes }));
  }

  /** The game that this place on this page was left with. From now on, games are saved there. */
  claimSlot(): Slot<Game> | undefined {
    this.#slotName = `game:${JSON.stringify(placeOf(this.#host))}`;
    return this.#shelf.read(this.#slotName, this.#checkSlot);
  }

  saveSoon(): void {
    this.#timer ||= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#slotName) this.#store(this.#slotName, this.#checkSlot, this.#snapshot);
  }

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
    return { attributes, id, paused: !!paused, game: this.#restore(game) };
  };

  #onStorage = ({ key }: StorageEvent): void => {
    if (key?.includes(':records')) this.book?.repair();
  };

  #onLeave = (): void => {
    if (this.#timer || this.isRunning) this.save();
  };
}
