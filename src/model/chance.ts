/** Equal chances can differ in their last digits, which must not read as a difference. */
export const CHANCE_TOLERANCE = 1e-9;

/**
 * To a whole percent, or to `decimals` of one. A half goes up, even if it was worked out a little
 * short, and a risk never looks like a certainty.
 */
export function roundChance(chance: number, decimals = 0): number {
  if (chance === 0 || chance === 1) return chance;
  const steps = 100 * 10 ** decimals;
  return Math.min(steps - 1, Math.round((chance + CHANCE_TOLERANCE) * steps) || 1) / steps;
}
