import { defaultStart, type Grade, type Rules, type Start } from '../../model/board/rules.js';
import type { Setup } from '../../model/mines/setup.js';
import type { MinesKey, MinesTranslator } from './types.js';

/** A start and a logic as the player sees them: one choice, because a grade implies its start. */
type Kind = Start | Grade;

export const KIND_NAMES: Record<Kind, MinesKey> = {
  fixed: 'fixedKind',
  safe: 'safeKind',
  'safe-square': 'safe-square',
  'no-guess': 'no-guess',
  easy: 'easyLogic',
  medium: 'mediumLogic',
  hard: 'hardLogic',
};

const kindIn = ({ start, logic }: Rules): Kind => (logic === 'any' ? start : logic);

/** Whether a board of this level and origin is of this kind unless someone asks for another. */
function isUsual(setup: Setup): boolean {
  const { origin, level, start, guesses } = setup;
  if (origin === 'daily' || (origin !== 'numbered' && start === 'fixed')) return true;
  return start === defaultStart(level, { guesses });
}

/** Such as "Hard logic · Fair guesses". Empty if there is nothing unusual to tell. */
export function nameUnusualKind(t: MinesTranslator, setup: Setup): string {
  const parts = [
    !isUsual(setup) && t(KIND_NAMES[kindIn(setup)]),
    setup.guesses === 'fair' && t('fairGuesses'),
  ];
  return parts.filter(Boolean).join(' · ');
}
