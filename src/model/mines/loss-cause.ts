import { Refusal } from '../refusal.js';
import type { Verdict } from '../solver/verdict.js';
import { resultOrRefusal, type Work } from '../work.js';
import type { Round } from './round.js';
import { judgeLoss, type BadChord } from './review.js';

export type LossCause = 'provable' | 'needless' | 'forced' | 'badChord';

export function causeOf({ kind }: Verdict | BadChord): LossCause {
  return kind === 'toss' || kind === 'spared' ? 'forced' : kind;
}

/** The verdict on a lost game, in a word. Nothing if its position is too intricate to judge. */
export function* lossCause({ recording, hits, status }: Round): Work<LossCause | undefined> {
  if (status !== 'lost') return undefined;
  const verdict = yield* resultOrRefusal(judgeLoss(recording, hits.at(-1)!));
  return verdict instanceof Refusal ? undefined : causeOf(verdict);
}
