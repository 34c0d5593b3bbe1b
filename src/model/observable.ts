/** Something that tells its listeners when it has changed. */
export class Observable {
  #listeners = new Set<() => void>();
  #revision = 0;

  /** Grows with each change. */
  get revision(): number {
    return this.#revision;
  }

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(): void {
    this.#revision++;
    for (const listener of this.#listeners) listener();
  }
}
