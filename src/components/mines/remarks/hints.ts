import { gridOf } from '../../../model/board/layout.js';
import type { Choice } from '../../../model/solver/best-move/best-move.js';
import type { Advice } from '../../../model/solver/teaching/advice.js';
import {
  takesTotal,
  type Argument,
  type Deduction,
} from '../../../model/solver/teaching/deduction.js';
import type { BoardKey, BoardTranslator } from '../types.js';
import { chanceTexts } from './chance-texts.js';
import {
  marksOf,
  namedNumbers,
  NUMBER_MARKS,
  numberMarks,
  premiseMarks,
  type Remark,
} from './remark.js';
import { groupMarks, groupRemarks, sumText } from './sums.js';
import { suppositionRemarks } from './suppositions.js';

const REASONS: Record<Argument, BoardKey> = {
  start: 'whyStart',
  full: 'whyFull',
  short: 'whyShort',
  shared: 'whyShared',
  surplus: 'whySurplus',
  suppose: 'whyGroup',
  group: 'byTrial',
  total: 'byTrial',
};

function reasonText(t: BoardTranslator, step: Deduction, symbols: string): string {
  const { argument, numbers, needs: [needs, most] = [] } = step;
  if (argument === 'full' && symbols[numbers[0]] === '0') return t('whyEmpty');
  if (argument === 'short' && numbers.length > 1) return t('whyAllShort');
  if (step.groups) return sumText(t, step);
  if (step.links && takesTotal(step)) return t('whyTotal');
  return t(REASONS[argument], { mines: t('mineCount', { count: needs }), most });
}

/** One step of a hint: what it finds, and why. `lead` takes the place of what it finds. */
export function stepRemark(
  t: BoardTranslator,
  step: Deduction,
  board: readonly string[],
  lead?: string,
): Remark {
  const { kind, squares, pattern } = step;
  const symbols = board.join('');
  const wrongFlags = kind === 'safe' ? squares.filter((at) => 'F!'.includes(symbols[at])) : [];
  const findings = kind === 'safe' ? ['hintSafe', 'hintAllSafe'] : ['hintMine', 'hintAllMines'];
  const finding = wrongFlags.length ? 'hintFlag' : (findings[+(squares.length > 1)] as BoardKey);
  return {
    title: pattern && t(pattern.isReduced ? 'patternReduced' : 'pattern', { name: pattern.name }),
    text: `${lead ?? t(finding)} ${reasonText(t, step, symbols)}`,
    numbers: namedNumbers(step, symbols),
    square: wrongFlags[0] ?? squares[0],
    marks: marksOf(
      ['support', pattern?.numbers],
      ...numberMarks(step),
      ...premiseMarks(step),
      ...groupMarks(step.groups),
      [kind, wrongFlags.length ? [] : squares],
      ['wrong', wrongFlags],
    ),
  };
}

/** Each step of a proof in turn, with a supposition or a sum spelled out. */
export function proofRemarks(
  t: BoardTranslator,
  steps: Deduction[],
  board: readonly string[],
): Remark[] {
  const symbols = board.join('');
  return steps.flatMap((step) =>
    step.links
      ? suppositionRemarks(t, step, symbols)
      : [...groupRemarks(t, step, symbols, ...premiseMarks(step)), stepRemark(t, step, board)],
  );
}

/** Says so where the best square is not the safest, and gives the chance of a win only if exact. */
export function guessRemark(
  t: BoardTranslator,
  { guess: best, isFair }: { guess: Choice; isFair?: boolean },
  board: readonly string[],
): Remark {
  const [chance, safest] = chanceTexts(t, best.chance, best.safest);
  const square = gridOf(board).square(best);
  const key = best.isToss ? 'hintToss' : chance === safest ? 'hintGuess' : 'hintBest';
  const sentences = [
    isFair ? t('hintForced') : t(key, { chance, safest }),
    !isFair && best.winChance && t('winChance', { chance: chanceTexts(t, best.winChance)[0] }),
    board[best.row][best.column] === 'F' && t('hintUnflag'),
  ];
  return { text: sentences.filter(Boolean).join(' '), square, marks: marksOf(['best', [square]]) };
}

/** A hint, press by press. It first leaves the player to find the answer at the right numbers. */
export function hintRemarks(
  t: BoardTranslator,
  advice: Advice,
  board: readonly string[],
): Remark[] {
  if (advice.guess) return [guessRemark(t, advice, board)];
  const steps = proofRemarks(t, advice.steps, board);
  const [{ numbers }] = advice.steps;
  if (!numbers.length) return steps;
  const marks = marksOf([NUMBER_MARKS[0], numbers]);
  return [{ text: t('hintLook'), square: numbers[0], marks }, ...steps];
}
