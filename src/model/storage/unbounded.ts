/** Marks a game or a time that no bound on storage applies to. A migration gave it its stored name. */
export const UNBOUNDED = { fromVersion1: true };

export const isUnbounded = (entry: object): boolean =>
  !!(entry as Partial<typeof UNBOUNDED>).fromVersion1;
