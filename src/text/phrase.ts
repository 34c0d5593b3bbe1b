/** A sentence with `{name}` places or, where it depends on `{count}`, one for each plural form. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** One section of the catalogue, or a whole translation of it. */
export type Phrases = Readonly<Record<string, Phrase>>;
