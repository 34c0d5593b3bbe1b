import { Refusal } from '../refusal.js';
import type { Verdict } from '../solver/verdict.js';
import type { Work } from '../work.js';
import type { Minesweeper } from './minesweeper.js';
import { judgeLoss, type BadChord } from './review.js';

export type LossCause = 'provable' | 'needless' | 'forced' | 'badChord';

export function causeOf({ kind }: Verdict | BadChord): LossCause {
  return kind === 'toss' || kind === 'spared' ? 'forced' : kind;
}

/** The verdict on a lost game, in a word. Nothing if its position is too intricate to judge. */
export function* lossCause({ recording, hits, status }: Minesweeper): Work<LossCause | undefined> {
  if (status !== 'lost') return undefined;
  try {
    return causeOf(yield* judgeLoss(recording, hits.at(-1)!));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
