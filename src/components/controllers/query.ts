import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Holds what was read from a store, and reads it again only when the question has changed. */
export class Query<Value> implements ReactiveController {
  #question: () => unknown[] | undefined;
  #read: () => Value;
  #asked?: unknown[];
  #value?: Value;

  /** `question` lists all that the answer depends on, or is undefined while none is wanted. */
  constructor(
    host: ReactiveControllerHost,
    question: () => unknown[] | undefined,
    read: () => Value,
  ) {
    this.#question = question;
    this.#read = read;
    host.addController(this);
  }

  get value(): Value | undefined {
    return this.#value;
  }

  hostUpdate(): void {
    const question = this.#question();
    if (question?.every((part, at) => part === this.#asked?.[at])) return;
    this.#asked = question;
    this.#value = question && this.#read();
  }
}
