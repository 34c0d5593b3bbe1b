import type { Position } from '../../../model/index.js';
import type { LearnKey } from '../text/en.js';

/** Why a position cannot be analysed. */
export interface Problem {
  say: LearnKey;
  values?: Record<string, string | number>;
  /** The numbers that no layout fits. */
  numbers?: Position[];
}
