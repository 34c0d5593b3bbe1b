import type { ReactiveController, ReactiveElement } from 'lit';
import type { AnySession, Presence, World } from '../../model/play/session.js';
import type { KeepRecent } from '../../model/records/recent-keeper.js';
import { wakingTime } from '../../model/stopwatch.js';
import { BrowserStorage } from '../dom/browser-storage.js';
import { listen, type Listeners } from '../dom/events.js';
import { newId } from '../dom/ids.js';
import { nextTask } from '../dom/next-task.js';
import { HostEvents } from './host-events.js';
import { allDone, type SlicedTask } from './sliced-task.js';
import { SlotName } from './slot-name.js';

interface Host extends ReactiveElement {
  storageKey?: string | null;
  saveKey?: string | null;
  readonly?: boolean;
}

/** By the name of a property: what to do when it has changed. */
export type Readers = Record<string, (value: unknown) => void>;

interface Options {
  /** Of the events' names. */
  prefix: string;
  /** For the properties that the session does not read. */
  readers: Readers;
  /** What the pieces' events do. Each is `run`. */
  intents: Listeners;
  /** The `state` in an event. */
  state(): object;
  keepRecent?: KeepRecent;
}

/** Hosts whose tab is closing, or is on its way into the back-forward cache. */
const leaving = new WeakSet<Element>();
/** Drivers with a change that is drawn, and not yet stored. */
const unsaved = new Set<Driver>();

/** The browser, as a session sees it. */
export function browserWorld(host: Element, isCovered: () => boolean): World {
  const presence = (): Presence => {
    if (!host.isConnected || leaving.has(host)) return 'gone';
    return document.hidden ? 'hidden' : isCovered() ? 'covered' : 'present';
  };
  // A host that arrives hidden hears so only after a drawing, and that wait is no time of play.
  let wasSeen = false;
  const isUnseen = (): boolean =>
    !(wasSeen ||= (host.shadowRoot?.lastElementChild ?? host).checkVisibility());
  const ticks = wakingTime(() => performance.now(), isUnseen);
  return { now: () => Date.now(), ticks, newId, presence };
}

/** Runs a session in its host: gives it the attributes, storage and time, and passes on its events. */
export class Driver implements ReactiveController {
  #host: Host;
  #session: AnySession;
  #options: Options;
  #events: HostEvents;
  #slot: SlotName;
  #storage: BrowserStorage;
  #given: Record<string, unknown> = {};
  #connection?: AbortController;
  #timer = 0;

  constructor(host: Host, session: AnySession, options: Options) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    this.#events = new HostEvents(host, options.prefix);
    this.#slot = new SlotName(host);
    this.#storage = new BrowserStorage(host.localName, session.report, options.keepRecent);
    host.addController(this);
    session.subscribe((event) => {
      host.requestUpdate();
      if (event.type === 'error') this.#events.addError(event.error);
      if (event.type === 'records') this.emit('records-change');
      if (event.type === 'name') this.emit('score-saved', event.time);
    });
  }

  hostConnected(): void {
    // This element may be taking over from one that is still in the page.
    for (const other of unsaved) other.#save();
    const { signal } = (this.#connection = new AbortController());
    for (const type of ['visibilitychange', 'pagehide', 'pageshow']) {
      addEventListener(type, this.#onPageChange, { signal });
    }
    // A timer stands still while the machine sleeps.
    this.#host.addEventListener('pointerenter', () => this.#timer && this.#tick(), { signal });
    listen(this.#host.renderRoot, this.#options.intents, signal, (intent) => this.run(intent));
    this.#storage.listen(true);
    this.#host.requestUpdate();
    if (this.#session.use !== 'none') queueMicrotask(() => this.#session.catchUp());
  }

  hostDisconnected(): void {
    this.#connection!.abort();
    this.#storage.listen(false);
    this.#attend();
  }

  hostUpdated(): void {
    this.#setTimer();
    if (!this.#session.isUnsaved || unsaved.has(this)) return;
    unsaved.add(this);
    void nextTask().then(() => this.#save());
  }

  /** Takes in what the host has set. A bad value is refused once. */
  read(): void {
    const [host, session] = [this.#host, this.#session];
    session.attempt(() => {
      session.configure({
        attributes: host,
        stores: this.#storage.open(host.readonly ? 'none' : host.storageKey),
        slot: this.#slot.read(host.saveKey, session.use),
        isFrozen: !!host.readonly,
      });
      for (const [name, read] of Object.entries(this.#options.readers)) {
        const value = host[name as keyof Host];
        if (!Object.is(value, this.#given[name]))
          session.attempt(() => read((this.#given[name] = value)));
      }
    });
  }

  /** Runs a method or an intent: on settled attributes, never throwing, and with its events sent. */
  run(action?: () => void): void {
    this.read();
    this.#session.catchUp();
    this.#session.renameSlot(this.#slot.follow());
    this.#events.open();
    if (action) this.#session.attempt(action);
    this.#attend();
    this.#events.send();
  }

  /** A press on the board. It does nothing on a board that has just given way to today's. */
  press(action: () => void): void {
    const { id } = this.#session;
    this.read();
    if (id !== this.#session.id) return;
    this.run(this.#session.paused ? () => this.#session.setPaused(false) : action);
  }

  emit(type: string, detail?: object): void {
    this.#session.attend();
    this.#events.add(type, { ...detail, state: this.#options.state() });
  }

  /** Resolves when events, storage and `tasks` are at rest, and the pieces are `drawn` as they are. */
  async settle(drawn: () => Promise<unknown>, tasks: () => SlicedTask[]): Promise<boolean> {
    const piecesDrawn = async (): Promise<boolean> => {
      await drawn();
      const pieces = this.#host.renderRoot.querySelectorAll<ReactiveElement>('*');
      await Promise.all([...pieces].map((piece) => piece.updateComplete));
      return !this.#host.isUpdatePending;
    };
    await drawn();
    await this.#events.opened;
    await this.#storage.stores?.idle();
    await allDone(tasks());
    // The frame may find that the pieces must adapt, which takes a second drawing.
    return (await piecesDrawn()) || piecesDrawn();
  }

  #save(): void {
    unsaved.delete(this);
    this.#session.save();
  }

  #attend(): void {
    if (this.#session.use === 'none') return;
    this.#session.attend();
    this.#setTimer();
  }

  #setTimer(): void {
    const wait = this.#host.isConnected ? this.#session.nextChangeMs : undefined;
    clearTimeout(this.#timer);
    this.#timer = wait === undefined ? 0 : setTimeout(this.#tick, wait);
  }

  #tick = (): void => {
    this.#attend();
    this.#host.requestUpdate();
  };

  #onPageChange = ({ type }: Event): void => {
    if (type !== 'visibilitychange') leaving[type === 'pagehide' ? 'add' : 'delete'](this.#host);
    if (type === 'pageshow' && this.#session.use !== 'none') this.#session.catchUp();
    this.#tick();
  };
}
