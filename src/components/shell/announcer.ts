import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Translator } from '../../text/translator.js';
import { playSound, type Sound } from '../dom/sounds.js';
import type { Look } from './look.js';

/** A message, in whatever language is in use when it is drawn. */
export type Words<Key extends string> = (t: Translator<Key>) => string;

/** Tells the player: in the notice, through the live region, and by sounds. */
export class Announcer<Key extends string> implements ReactiveController {
  /** What the live region holds. */
  spoken = '';
  /** The command of a button beside what is shown. */
  offer?: string;

  #host: ReactiveControllerHost;
  #look: Look<Key>;
  #words?: Words<Key>;
  #isFresh = false;

  constructor(host: ReactiveControllerHost, look: Look<Key>) {
    this.#host = host;
    this.#look = look;
    host.addController(this);
  }

  get shown(): string {
    return this.#words?.(this.#look.t) ?? '';
  }

  hostUpdated(): void {
    this.#isFresh = false;
  }

  /** For screen readers alone. All that is said before the next drawing is read as one. */
  say(text: string): void {
    if (this.#isFresh) this.spoken += ` ${text}`;
    // A live region is silent unless it changes, so a repeat gets a space.
    else this.spoken = text === this.spoken ? `${text}\u00a0` : text;
    this.#isFresh = true;
    this.#host.requestUpdate();
  }

  /** Goes on from what was said last, which a late afterword must not cut off. */
  add(text: string): void {
    this.#isFresh = true;
    this.say(text);
  }

  /** For everyone, until the next move. */
  show(words: Words<Key>, offer?: string): void {
    this.#words = words;
    this.offer = offer;
    this.say(this.shown);
  }

  sound(sound: Sound): void {
    if (this.#look.hasSound) playSound(sound);
  }

  clear(): void {
    this.#words = undefined;
    this.offer = undefined;
    this.#host.requestUpdate();
  }
}
