import type { Square } from '../../../model/board/grid.js';
import { gridOf } from '../../../model/board/layout.js';
import type { BadChord, Moment } from '../../../model/mines/review.js';
import type { Choice } from '../../../model/solver/best-move/best-move.js';
import { countSteps, type GradedStep } from '../../../model/solver/grading.js';
import type { Advice } from '../../../model/solver/teaching/advice.js';
import type { Verdict } from '../../../model/solver/verdict.js';
import { timeText } from '../../../model/time-text.js';
import { MOMENT_NAMES } from '../narration.js';
import type { MinesKey, MinesTranslator } from '../types.js';
import { chanceTexts } from './chance-texts.js';
import { guessRemark, proofRemarks, stepRemark } from './hints.js';
import { marksOf, type Remark } from './remark.js';

/** The verdict on a loss, in a word or two. */
export const CAUSES = {
  provable: 'endProvable',
  needless: 'needlessGuess',
  forced: 'forcedGuess',
  badChord: 'endChord',
} as const;

function forcedRemark(
  t: MinesTranslator,
  { chance: taken, best }: { chance: number; best: Choice },
  played: Square,
  bestSquare: Square,
): Remark {
  const isSafest = (chance: number): boolean =>
    new Set(chanceTexts(t, chance, best.safest)).size === 1;
  const [chance, safest] = chanceTexts(t, taken, best.chance);
  const onPlayed = (key: MinesKey): Remark => ({
    text: t(key, { chance }),
    square: played,
    marks: new Map(),
  });
  if (bestSquare === played && !isSafest(taken)) return onPlayed('lossBest');
  if (isSafest(taken) && isSafest(best.chance)) return onPlayed('lossUnlucky');
  const [, lowest] = chanceTexts(t, best.chance, best.safest);
  const reason = t(isSafest(best.chance) ? 'bestMarked' : 'bestNotSafest', { safest: lowest });
  return {
    text: `${t('lossForced', { chance, safest })} ${reason}`,
    square: bestSquare,
    marks: marksOf(['best', [bestSquare]]),
  };
}

/** What was to be known of the square `played`, with the better move marked. */
export function verdictRemark(
  t: MinesTranslator,
  verdict: Verdict | BadChord,
  played: Square,
  board: readonly string[],
): Remark {
  if (verdict.kind === 'badChord') {
    const { flags } = verdict;
    const text = t(flags.length > 1 ? 'lossFlags' : 'lossFlag');
    return { text, square: flags[0], marks: marksOf(['wrong', flags]) };
  }
  if (verdict.kind === 'toss') return { text: t('lossToss'), square: played, marks: new Map() };
  if (verdict.kind === 'spared')
    return { text: t('guessSpared'), square: played, marks: new Map() };
  if (verdict.kind === 'forced')
    return forcedRemark(t, verdict, played, gridOf(board).square(verdict.best));
  const last = verdict.steps.at(-1)!;
  if (verdict.kind === 'provable')
    return { ...stepRemark(t, last, board, t('lossProvable')), square: played };
  const [square] = last.squares;
  return {
    text: t(verdict.isFair ? 'lossUnfair' : 'lossNeedless'),
    square,
    marks: marksOf(['safe', [square]]),
  };
}

/** What a graded board took. */
export function gradeText(t: MinesTranslator, steps: GradedStep[]): string {
  const [deep, pair] = [countSteps(steps, 'deep'), countSteps(steps, 'pair')];
  const counts = { deep: t('deepSteps', { count: deep }), pair: t('pairSteps', { count: pair }) };
  return t(deep ? 'tookDeep' : pair ? 'tookPairs' : 'tookSimple', counts);
}

/** What a hint would have said at a pause, or in place of a wrong flag on `square`. */
function betterRemark(
  t: MinesTranslator,
  { kind, square }: Moment,
  advice: Advice,
  board: readonly string[],
): Remark {
  if (advice.guess) return guessRemark(t, advice, board);
  const safe = advice.steps.at(-1)?.squares.find((each) => kind !== 'wrongFlag' || each !== square);
  if (safe === undefined) return { text: t('reviewFlagSafe'), square, marks: marksOf() };
  return { text: t('reviewSafe'), square: safe, marks: marksOf(['safe', [safe]]) };
}

/** A moment of a review, and then the steps that prove the better move. */
export function momentRemarks(
  t: MinesTranslator,
  moment: Moment,
  finding: Verdict | Advice,
  { board, waitMs }: { board: readonly string[]; waitMs: number },
): Remark[] {
  const { kind, square, badChord } = moment;
  const title = t(MOMENT_NAMES[kind]);
  const proof = proofRemarks(t, ('steps' in finding && finding.steps) || [], board);
  const own = marksOf([kind === 'wrongFlag' ? 'wrong' : 'played', [square]]);
  if ('kind' in finding) {
    const verdict = verdictRemark(t, badChord ?? finding, square, board);
    // The square that was dug keeps its mark, among the other mines of the same proof.
    return [{ ...verdict, title, marks: new Map([...verdict.marks, ...own]) }, ...proof];
  }
  const better = betterRemark(t, moment, finding, board);
  const slip = kind === 'pause' ? t('reviewPause', { time: timeText(waitMs) }) : t('reviewFlag');
  const both = { ...better, title, text: `${slip} ${better.text}` };
  if (kind === 'pause') return [{ ...both, marks: new Map([...own, ...better.marks]) }, ...proof];
  if (better.square === square) return [{ ...both, marks: own }, ...proof];
  // The two squares may be too far apart to be in sight together.
  return [{ title, text: slip, square, marks: own }, better, ...proof];
}
