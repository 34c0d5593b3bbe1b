import type { Outcome } from '../../model/puzzle/puzzle.js';
import type { BOARD_TEXT } from '../../text/board.js';
import type { PUZZLE_TEXT } from '../../text/puzzle.js';
import type { Translator } from '../../text/translator.js';
import { chanceTexts } from '../mines/remarks/chance-texts.js';
import { proofRemarks, stepRemark } from '../mines/remarks/hints.js';
import { marksOf, type Remark } from '../mines/remarks/remark.js';

export type PuzzleKey = keyof typeof BOARD_TEXT | keyof typeof PUZZLE_TEXT;
export type PuzzleTranslator = Translator<PuzzleKey>;

/** Why a move was taken back. The whole proof follows, where its last step is not all of it. */
export function slipRemarks(
  t: PuzzleTranslator,
  slip: Exclude<Outcome, { kind: 'kept' }>,
  board: readonly string[],
): Remark[] {
  const { square } = slip;
  if (slip.kind === 'guess') {
    const [chance] = slip.chance ? chanceTexts(t, slip.chance) : [];
    const text = chance ? t('puzzleRisk', { chance }) : t('puzzleGuess');
    return [{ text, square, marks: marksOf(['played', [square]]) }];
  }
  const proof = proofRemarks(t, slip.steps, board);
  const last = slip.steps.at(-1)!;
  const remark = stepRemark(t, last, board, t('puzzleMine'));
  const marks = new Map(remark.marks);
  if (last.squares.length > 1) marks.set(square, 'played');
  return [{ ...remark, title: undefined, square, marks }, ...(proof.length > 1 ? proof : [])];
}
