/** Something that tells its listeners what has happened to it. */
export class Observable<News = void> {
  #listeners: ((news: News) => void)[] = [];

  subscribe(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  protected notify(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
