/** By name, the trimmed values of a query. */
export type Query = ReadonlyMap<string, string>;

/** `share-url`, `shareUrl` and `SHARE_URL` are one name. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Reads an address as people type it, and as editors mangle it. */
export function queryOf({ search, hash }: Pick<URL, 'search' | 'hash'>): Query {
  // A bare # ends the query, though `accent=#0b6e4f` and `&#38;` do not mean it to.
  const text = /[=&]$/.test(search) ? search + hash : search;
  const query = new Map<string, string>();
  for (const [given, value] of new URLSearchParams(text.replace(/&(amp;|#0*38;)+/gi, '&'))) {
    const name = given.trim().toLowerCase();
    const earlier = name === 'hide' ? (query.get(name) ?? '') : '';
    if (name) query.set(name, `${earlier} ${value}`.trim());
  }
  return query;
}
