/** Texts by key, as in a `Map`. Any member may throw. */
export interface KeyValues {
  keys(): Iterable<string>;
  get(key: string): string | null | undefined;
  set(key: string, value: string): void;
  delete(key: string): void;
}
