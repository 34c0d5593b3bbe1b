/* Grades a layout as the manual defines it. It shares no code with the generator that it checks. */
import { Logician } from './logician.js';

/**
 * Plays from `first`. Each step has its `means`, and the `share` of the safe squares that was open
 * before it. A deep step `isLocal` if the numbers prove a square safe whatever the total.
 */
export function stepsOf(layout, first) {
  const [rows, columns] = [layout.length, layout[0].length];
  const mined = [...layout.join('')].map((symbol) => symbol === 'X');
  const mines = mined.filter(Boolean).length;
  const logician = new Logician(rows, columns, mines);
  const shown = new Map();
  const open = (square) => {
    if (mined[square]) throw new Error(`The grader opened the mine on ${square}.`);
    if (shown.has(square)) return;
    const neighbours = logician.neighbours[square];
    shown.set(square, neighbours.filter((near) => mined[near]).length);
    logician.see(square, shown.get(square));
    if (!shown.get(square)) neighbours.forEach(open);
  };
  const needsNoTotal = () => {
    const uncounting = new Logician(rows, columns, null);
    for (const [square, number] of shown) uncounting.see(square, number);
    return uncounting.prove('deep').length > 0;
  };

  open(first);
  const steps = [];
  while (shown.size < mined.length - mines) {
    const { means, safe } = logician.step() ?? {};
    if (!means) return { steps, isWon: false };
    const share = shown.size / (mined.length - mines);
    steps.push({ means, share, isLocal: means === 'deep' && needsNoTotal() });
    safe.forEach(open);
  }
  return { steps, isWon: true };
}

/** `easy`, `medium` or `hard`; null for a board that needs a guess or lies between two grades. */
export function gradeOf({ steps, isWon }, squares) {
  if (!isWon) return null;
  const [pairs, deeps] = ['pair', 'deep'].map((by) => steps.filter(({ means }) => means === by));
  const [leastPairs, leastDeeps] = squares <= 100 ? [1, 1] : squares <= 256 ? [2, 2] : [4, 3];
  if (deeps.length >= leastDeeps && deeps.some(({ isLocal }) => isLocal)) return 'hard';
  if (deeps.length) return null;
  if (pairs.length >= leastPairs) return 'medium';
  return pairs.length ? null : 'easy';
}
