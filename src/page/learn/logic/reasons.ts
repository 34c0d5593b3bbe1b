import type { LearnKey } from '../text/en.js';
import type { Proof } from './proof.js';

/** The sentences that explain a proof whose numbers are shaded. */
export function reasonsFor({ isMine, numbers, needsTotal }: Proof): LearnKey[] {
  if (needsTotal) return numbers.length > 1 ? ['byNumbers', 'byTotal'] : ['byTotal'];
  if (numbers.length > 1) return ['byNumbers'];
  return [isMine ? 'byShortNumber' : 'byFullNumber'];
}
