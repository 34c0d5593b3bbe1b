import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { whenIdle } from '../dom/next-task.js';

interface Options<Module, Value> {
  /** An `import()`. It is called again after a failure. */
  fetch(): Promise<Module>;
  /** Makes the host's own value of the module, once. */
  create(module: Module): Value;
  /** Runs what has waited. It must not throw. */
  run(action: () => void): void;
}

/** Holds a part of its host that is fetched when it is first needed, or when the page is idle. */
export class Loader<Module, Value> implements ReactiveController {
  #host: ReactiveControllerHost;
  #options: Options<Module, Value>;
  #value?: Value;
  #fetching?: Promise<void>;
  #waiting: { use(value: Value): void; fail?(): void }[] = [];
  #connection?: AbortController;

  constructor(host: ReactiveControllerHost, options: Options<Module, Value>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get value(): Value | undefined {
    return this.#value;
  }

  /** Resolves when nothing waits any more. A fetch that nobody needs yet does not hold it up. */
  get done(): Promise<void> | undefined {
    return this.#waiting.length ? this.#fetching : undefined;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    whenIdle(() => this.#value ?? this.#fetch(), signal);
  }

  hostDisconnected(): void {
    this.#connection!.abort();
  }

  /** Calls `use` at once if it can, and else in its turn after the fetch. */
  need(use: (value: Value) => void, fail?: () => void): void {
    if (this.#value) return use(this.#value);
    this.#waiting.push({ use, fail });
    this.#fetch();
  }

  #fetch(): void {
    const { fetch, create, run } = this.#options;
    const end = (module?: Module): void => {
      this.#fetching = undefined;
      if (module) run(() => (this.#value = create(module)));
      for (const { use, fail } of this.#waiting.splice(0))
        run(() => (this.#value ? use(this.#value) : fail?.()));
      this.#host.requestUpdate();
    };
    this.#fetching ??= fetch().then(end, () => end());
  }
}
