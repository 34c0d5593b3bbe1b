import { typedNumber } from '../../model/input.js';

/** An attribute as a number. What is no number stays text, so that a message can quote it. */
export function numberOrText(value: string | null): number | string | null {
  const number = typedNumber(value);
  return Number.isSafeInteger(number) ? number : value;
}
