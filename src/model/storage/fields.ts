import { storageProblem } from './problems.js';

/** A JSON object whose values have not been checked yet. */
export type Fields = Record<string, unknown>;

export type Guard<Value> = (value: unknown) => value is Value;

export function isFields(value: unknown): value is Fields {
  return !!value && typeof value === 'object' && !Array.isArray(value);
}

export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Refuses stored data for which the condition does not hold. */
export function ensure(condition: unknown): asserts condition {
  if (!condition) throw storageProblem('storageDamaged');
}

/** Undefined for text that is not a JSON object. */
export function parseFields(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
