import type { Position } from '../../../model/index.js';
import type { Refusal } from '../../../model/refusal.js';
import type { LearnKey } from '../text/en.js';

/** Why a position cannot be analysed. */
export interface Problem {
  say: LearnKey;
  values?: Record<string, string | number>;
  /** The numbers that no layout fits. */
  numbers?: Position[];
}

/** The position reader's refusals are a part of Learn's text. */
export const problemOf = ({ key, values }: Refusal): Problem => ({ say: key as LearnKey, values });
