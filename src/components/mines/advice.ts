import type { Step } from '../../model/solver/hint.js';
import type { Verdict } from '../../model/solver/verdict.js';
import { chanceText } from './narration.js';
import type { MinesKey, MinesTranslator } from './types.js';

const RULE_KEYS: Record<string, MinesKey> = {
  'two-numbers': 'whyPair',
  'several-numbers': 'whyGroup',
  'mine-total': 'whyTotal',
};

function reasonText(t: MinesTranslator, step: Step, board: readonly string[]): string {
  const { rule, kind, because } = step;
  const [a, b] = because.map(({ row, column }) => board[row][column]);
  return rule ? t(RULE_KEYS[rule] ?? (kind === 'safe' ? 'whyFull' : 'whyShort'), { a, b }) : '';
}

/** What a hint says of its square, and why. */
export function stepText(t: MinesTranslator, step: Step, board: readonly string[]): string {
  if (step.kind === 'guess') return t('hintGuess', { chance: chanceText(t, step.chance) });
  const safe = board[step.row][step.column] === 'F' ? 'hintFlag' : 'hintSafe';
  return `${t(step.kind === 'safe' ? safe : 'hintMine')} ${reasonText(t, step, board)}`;
}

export function verdictText(
  t: MinesTranslator,
  verdict: Verdict,
  board: readonly string[],
): string {
  if (verdict.kind === 'needless') return t('lossNeedless');
  if (verdict.kind === 'provable') {
    return `${t('lossProvable')} ${reasonText(t, verdict.step, board)}`;
  }
  const [chance, safest] = [verdict.chance, verdict.safest].map((odds) => chanceText(t, odds));
  return t(chance === safest ? 'lossUnlucky' : 'lossForced', { chance, safest });
}
