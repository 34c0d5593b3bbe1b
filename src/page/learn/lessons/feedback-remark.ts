import { hintRemarks, stepRemark } from '../../../components/mines/remarks/hints.js';
import { marksOf, type Remark } from '../../../components/mines/remarks/remark.js';
import type { Feedback } from './attempt.js';
import type { Board } from '../board.js';
import { chanceText, type LearnTranslator } from '../text/translator.js';

/** A lesson's own words on a move, with the game's explanation of it. */
export function feedbackRemark(t: LearnTranslator, feedback: Feedback, board: Board): Remark {
  const { say, steps, square, chance = 0, presses = 0, tone, isHit } = feedback;
  if (!say) {
    const remarks = hintRemarks(t, { steps: steps! }, board);
    return remarks[Math.min(presses, remarks.length - 1)];
  }
  const text = t(say, { chance: chanceText(t, chance) });
  if (steps) return { ...stepRemark(t, steps.at(-1)!, board, text), title: undefined };
  const mark = isHit ? 'mine' : tone === 'slip' ? 'played' : 'best';
  return {
    text,
    square: square ?? 0,
    marks: marksOf([mark, square === undefined ? [] : [square]]),
  };
}
