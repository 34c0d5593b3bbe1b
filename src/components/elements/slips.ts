import type { Predecessor } from '../../model/play/stored-game.js';
import type { Deletion } from '../../model/records/score-store.js';
import type { CommonKey } from '../../text/translator.js';
import type { SharedCommand } from './controls.js';

/** Something that can be taken back: what to say of it, and the control that does so. */
export interface Slip {
  text: CommonKey;
  command: SharedCommand;
}

export const DELETION_TEXTS = { time: 'timeDeleted', all: 'allDeleted' } as const;

/** What the notice offers to take back, if anything. */
export function slipOf(predecessor?: Predecessor, deletion?: Deletion): Slip | undefined {
  if (predecessor?.isVisit) return { text: 'gameAside', command: 'goBack' };
  if (predecessor) return { text: 'gameLeft', command: 'undoSlip' };
  return deletion && { text: DELETION_TEXTS[deletion], command: 'undoDeletion' };
}
