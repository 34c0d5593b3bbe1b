import type { Round } from '../../../model/mines/round.js';
import { checkedGame } from '../../../model/mines/verify.js';
import { once, type Work } from '../../../model/work.js';

/** Checks each recording that a host sets only once, however often it is asked. */
export class RecordingCheck {
  #text: unknown;
  #check?: () => Work<Round>;

  of(text: unknown): Work<Round> {
    if (!this.#check || !Object.is(this.#text, text)) this.#check = once(checkedGame(text));
    this.#text = text;
    return this.#check();
  }
}
