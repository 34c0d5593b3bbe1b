import { orRefusal, Refusal } from '../refusal.js';

/** What a host asks for, once its attributes have been checked. */
export interface CheckedAttributes<Configuration> {
  /** The good values, in their clean form. */
  configuration: Configuration;
  /** The same as one comparable text. */
  text: string;
  /** Why values were left out, unless that has been told before. */
  refusals: Refusal[];
}

/** Gives the clean form of one value, or refuses it. `clean` holds the values before it. */
export type AttributeCheck<Configuration> = (
  name: keyof Configuration,
  value: unknown,
  clean: Configuration,
) => unknown;

/** Checks the attributes that shape a board, together, whenever one of them has changed. */
export class AttributeReader<Configuration extends object> {
  #names: readonly (keyof Configuration)[];
  #check: AttributeCheck<Configuration>;
  #given?: unknown[];
  #good = {} as Configuration;

  constructor(names: readonly (keyof Configuration)[], check: AttributeCheck<Configuration>) {
    this.#names = names;
    this.#check = check;
  }

  hasChanged(host: Partial<Record<keyof Configuration, unknown>>): boolean {
    return !this.#given || this.#names.some((name, at) => !Object.is(host[name], this.#given![at]));
  }

  read(host: Partial<Record<keyof Configuration, unknown>>): CheckedAttributes<Configuration> {
    const configuration = {} as Configuration;
    const refusals: Refusal[] = [];
    this.#names.forEach((name, at) => {
      const value = host[name] ?? false;
      if (value === false) return;
      const clean = orRefusal(() => this.#check(name, value, configuration));
      if (clean instanceof Refusal) {
        // A value also turns bad when the size that it depends on changes.
        if (!Object.is(value, this.#given?.[at]) || name in this.#good) refusals.push(clean);
      } else if (clean !== undefined) Object.assign(configuration, { [name]: clean });
    });
    this.#given = this.#names.map((name) => host[name]);
    this.#good = configuration;
    return { configuration, text: JSON.stringify(configuration), refusals };
  }
}
