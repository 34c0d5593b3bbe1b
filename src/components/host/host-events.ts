import type { ReactiveController, ReactiveElement } from 'lit';
import { Refusal, type RefusalCode } from '../../model/refusal.js';
import { logBug } from '../dom/bugs.js';
import { nextTask } from '../dom/next-task.js';

/** Resolves when the page's own scripts, deferred ones too, have had the chance to listen. */
async function hostCanListen(): Promise<void> {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (document.readyState !== 'complete' && !page?.domContentLoadedEventStart) {
    await new Promise((resolve) => {
      for (const type of ['DOMContentLoaded', 'load'])
        addEventListener(type, resolve, { once: true });
    });
  }
  await nextTask();
}

/** The events that hosts hear. Those from before a host could listen wait, in order. */
export class HostEvents implements ReactiveController {
  /** Resolves when no event waits any longer. */
  opened?: Promise<void>;

  #host: ReactiveElement;
  #prefix: string;
  #waiting: Event[] = [];
  #open = false;
  #sending = false;

  constructor(host: ReactiveElement, prefix: string) {
    this.#host = host;
    this.#prefix = prefix;
    host.addController(this);
  }

  hostConnected(): void {
    this.opened ??= hostCanListen().then(() => this.open());
  }

  /** Ends the wait early: a host that calls a method is there. */
  open(): void {
    this.#open = true;
    this.send();
  }

  /** Queues an event. It goes out after the update, or at `send`, when the game is at rest. */
  add(type: string, detail: object): void {
    const options = { detail, bubbles: true, composed: true };
    this.#waiting.push(new CustomEvent(`${this.#prefix}-${type}`, options));
    queueMicrotask(() => this.send());
  }

  /** Bad input is an event and a warning. Any other exception is our bug, and is only logged. */
  addError(error: unknown): void {
    if (!(error instanceof Refusal)) return logBug(this.#host, error);
    console.warn(`<${this.#host.localName}> ${error.message}`);
    this.add('error', { code: error.code, message: error.message });
  }

  send(): void {
    // A listener may call a method, whose events must not overtake the ones still waiting.
    if (!this.#open || this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#waiting.shift());) this.#host.dispatchEvent(event);
    this.#sending = false;
  }
}

interface Details<State, Move, End> {
  ready: { state: State };
  move: Move & { state: State };
  end: End & { state: State };
  'score-saved': { name: string; elapsedMs: number; state: State };
  'records-change': { state: State };
  error: { code: RefusalCode; message: string };
}

/** A game's events by name, for the type declarations. */
export type GameEvents<Prefix extends string, State, Move, End = unknown> = {
  [Type in keyof Details<State, Move, End> as `${Prefix}-${Type}`]: CustomEvent<
    Details<State, Move, End>[Type]
  >;
};
