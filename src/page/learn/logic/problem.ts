import type { Position } from '../../../model/index.js';
import type { Refusal } from '../../../model/refusal.js';
import type { LearnKey } from '../text/en.js';

/** Why a position cannot be analysed. */
export interface Problem {
  /** One of Learn's own messages, or what a reader refused. */
  say: LearnKey | Refusal;
  values?: Record<string, string | number>;
  /** The numbers that no layout fits. */
  numbers?: Position[];
}
