import { isWhole } from '../../../model/input.js';
import { ensure, isFields } from '../../../model/storage/fields.js';
import type { Format } from '../../../model/storage/versioned-store.js';
import type { PageStorage } from '../../page-storage.js';
import { DIFFICULTIES, type Difficulty } from './drills.js';

type Counts = Partial<Record<Difficulty | 'rush', number>>;

export interface DrillScores {
  /** How many drills in a row have been solved with no slip and no hint. */
  runs: Counts;
  /** The longest runs, and the best score in Rush. */
  bests: Counts;
}

const KINDS = [...DIFFICULTIES, 'rush'] as const;

export const DRILL_SCORES: Format<DrillScores> = ({ runs, bests }) => {
  const areCounts = (counts: unknown): counts is Counts =>
    isFields(counts) && Object.values(counts).every((count) => isWhole(count));
  ensure(areCounts(runs) && areCounts(bests));
  return { runs, bests };
};

export const readScores = (storage: PageStorage): DrillScores =>
  storage.read('drills', DRILL_SCORES) ?? { runs: {}, bests: {} };

/** The higher best of each kind. Of a run that both have, ours stands. */
export function mergedScores(ours: DrillScores, theirs: DrillScores): DrillScores {
  const bests = KINDS.map((kind) => [
    kind,
    Math.max(ours.bests[kind] ?? 0, theirs.bests[kind] ?? 0),
  ]);
  return { runs: { ...theirs.runs, ...ours.runs }, bests: Object.fromEntries(bests) };
}

/** Takes in how far a run, or a Rush, has come. */
export function noteScore(storage: PageStorage, kind: keyof Counts, score: number): void {
  const latest = { runs: kind === 'rush' ? {} : { [kind]: score }, bests: { [kind]: score } };
  storage.write('drills', DRILL_SCORES, mergedScores(latest, readScores(storage)));
}
