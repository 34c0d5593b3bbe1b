import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { cluesFrom, layFrontier } from '../frontier.js';
import type { Knowledge } from '../knowledge.js';
import { countChances } from '../probabilities.js';
import { premisesAmong, type Deduction } from './deduction.js';
import { sceneOf, type Scene } from './scene.js';
import { proveBySum } from './sum.js';
import { MOST_LINKS, proveBySupposing } from './supposition.js';

type DeepProof = (
  square: Square,
  kind: Deduction['kind'],
  scene: Scene,
) => Work<Deduction | undefined>;

const PROOFS: DeepProof[] = [
  proveBySupposing,
  proveBySum,
  (square, kind, scene) => proveBySupposing(square, kind, scene, true),
];

/** The ways to spell out a deep step, the easiest first. */
export const deepProofs = (mayCount: boolean): DeepProof[] => (mayCount ? PROOFS : [PROOFS[0]]);

/** For a certain square that none of them proves: the numbers that bear on it, and perhaps the total. */
export function* proveByTrial(
  square: Square,
  kind: Deduction['kind'],
  { knowledge, symbols, index, clues }: Scene,
): Work<Deduction> {
  const { effort, known, minesLeft, grid } = knowledge;
  const part = yield* cluesFrom(square, index, effort);
  const denial = { number: square, squares: [square], mines: +(kind === 'safe') };
  const takesTotal = yield* layFrontier([denial, ...part], effort);
  const numbers = (takesTotal ? clues : part).map(({ number }) => number);
  const heeded = takesTotal ? [...known.keys()] : numbers.flatMap((at) => grid.neighbours(at));
  const step = { kind, squares: [square], numbers, ...premisesAmong(heeded, knowledge, symbols) };
  return takesTotal
    ? { ...step, argument: 'total', needs: [minesLeft] }
    : { ...step, argument: 'group' };
}

/** A player who has opened other squares first may be given a longer chain for the same square. */
const SPARE_LINKS = 3;

/** For a dealer: the squares of one deep step that Hint is sure to spell out, if there is such. */
export function* teachableSquares(knowledge: Knowledge, mayCount = true): Work<Square[]> {
  const chances = yield* countChances(knowledge);
  const safe = [...chances.keys()].filter((square) => !chances[square] && !knowledge.known[square]);
  const scene = yield* sceneOf(knowledge, '.'.repeat(chances.length));
  for (const prove of deepProofs(mayCount)) {
    for (const square of safe) {
      const proof = yield* prove(square, 'safe', scene);
      if (proof && (proof.links?.length ?? 0) <= MOST_LINKS - SPARE_LINKS) return proof.squares;
    }
  }
  return [];
}
