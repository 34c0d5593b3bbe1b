import type { Change } from '../../model/board/field.js';
import type { Round } from '../../model/mines/round.js';
import type { ActionKind } from '../../model/board/action.js';
import type { Moment } from '../../model/mines/review.js';
import { symbolName } from './board/symbol-names.js';
import { Bearings } from './remarks/bearings.js';
import type { MinesKey, MinesTranslator } from './types.js';

export const MOMENT_NAMES: Record<Moment['kind'], MinesKey> = {
  forced: 'forcedGuess',
  needless: 'needlessGuess',
  mistake: 'mistake',
  wrongFlag: 'wrongFlag',
  pause: 'longPause',
};

/** What a move that hit no mine did. */
export function moveText(
  t: MinesTranslator,
  { grid, seen, notes }: Round,
  kind: ActionKind,
  change: Change,
): string {
  const { row, column } = grid.position(change[0]);
  const symbol = symbolName(t, notes.get(change[0]) ?? seen[row][column]);
  const opened = t('opened', { count: change.length });
  if (kind === 'flag') return symbol;
  return change.length > 1 || kind === 'chord' ? opened : `${opened}: ${symbol}`;
}

export function hitText(t: MinesTranslator, livesLeft: number): string {
  return livesLeft ? t('mineHit', { count: livesLeft }) : t('lastLife');
}

/** Names the mine that was hit last. */
export function mineText(t: MinesTranslator, { grid, hits }: Round, isTurned: boolean): string {
  return t('mineAt', { place: new Bearings(t, grid, isTurned).place(hits.at(-1)!) });
}

/** Such as "Step 5 of 30 · forced guess", which tells of the action just seen. */
export function replayCaption(
  t: MinesTranslator,
  { step, steps }: { step: number; steps: number },
  moments?: readonly Moment[],
): string {
  const moment = moments?.find((each) => each.step === step - 1);
  const remark = moment ? t(MOMENT_NAMES[moment.kind]) : moments?.length === 0 && t('reviewClean');
  return [t('replayStep', { step, steps }), remark].filter(Boolean).join(' · ');
}

/** What fair guesses made of the last reveal or chord. The first square needs no word. */
export function rulingText(t: MinesTranslator, { lastRuling, state }: Round): string {
  if (lastRuling === 'unjudged') return t('guessUnjudged');
  if (lastRuling === 'needless') return t('guessNeedless');
  return lastRuling === 'spared' && state.moves > 1 ? t('guessSpared') : '';
}
