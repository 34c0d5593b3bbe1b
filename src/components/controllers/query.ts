import type { ReactiveController, ReactiveControllerHost } from 'lit';

interface Options<Value> {
  /** Lists all that the answer depends on, or is undefined while none is wanted. */
  question(): unknown[] | undefined;
  read(): Promise<Value>;
  onError(error: unknown): void;
}

/** Holds what was read from a store, and reads it again only when the question has changed. */
export class Query<Value> implements ReactiveController {
  #host: ReactiveControllerHost;
  #options: Options<Value>;
  #asked?: unknown[];
  #value?: Value;

  constructor(host: ReactiveControllerHost, options: Options<Value>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** The last answer stands until the next one has come. */
  get value(): Value | undefined {
    return this.#value;
  }

  hostUpdate(): void {
    const question = this.#options.question();
    if (question?.every((part, at) => part === this.#asked?.[at])) return;
    this.#asked = question;
    if (!question) return void (this.#value = undefined);
    const take = (value: Value): void => {
      if (this.#asked !== question) return;
      this.#value = value;
      this.#host.requestUpdate();
    };
    this.#options.read().then(take, this.#options.onError);
  }
}
