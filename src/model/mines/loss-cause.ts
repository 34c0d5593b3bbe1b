import { Refusal } from '../refusal.js';
import type { Work } from '../work.js';
import type { Minesweeper } from './minesweeper.js';
import { judgeLoss } from './review.js';

export type LossCause = 'provable' | 'needless' | 'forced' | 'badChord';

/** The verdict on a lost game, in a word. Nothing if its position is too intricate to judge. */
export function* lossCause({ recording, hits, status }: Minesweeper): Work<LossCause | undefined> {
  if (status !== 'lost') return undefined;
  try {
    const { kind } = yield* judgeLoss(recording, hits.at(-1)!);
    return kind === 'toss' || kind === 'spared' ? 'forced' : kind;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
