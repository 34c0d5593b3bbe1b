export type Values = Readonly<Record<string, string | number>>;
export type RefusalCode = 'input' | 'storage' | 'limit';

/** Puts each value in place of its `{name}`. A name with no value stays as it is. */
export function fill(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (place, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : place,
  );
}

/** Bad input. The message is English; `key` and `values` let a component say it in any language. */
export class Refusal extends Error {
  constructor(
    template: string,
    readonly key: string,
    readonly values: Values = {},
    readonly code: RefusalCode = 'input',
  ) {
    super(fill(template, values));
  }
}

/** Makes the function that builds refusals from one section of the catalogue. */
export function refusals<Key extends string>(section: Record<Key, string>) {
  return (key: Key, values?: Values, code?: RefusalCode): Refusal =>
    new Refusal(section[key], key, values, code);
}

/** What `action` gives, or what it refuses. Any other exception is a bug, and is not caught. */
export function orRefusal<Result>(action: () => Result): Result | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A value of any type as it is quoted in a message, cut short if long. */
export function quote(value: unknown): string {
  const text = Object(value) === value ? typeof value : String(value);
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}
