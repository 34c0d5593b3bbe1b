import { html, type TemplateResult } from 'lit';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import type { MinesSession } from '../../../model/mines/session.js';
import type { Screen } from '../../shell/screen.js';
import { quickFigures } from '../figures/figures.js';
import { timeToBeat } from '../play/tips.js';
import type { MinesKey } from '../types.js';

/** The result line of Quick play, if one is due. A loss has its `cause` once it has been judged. */
export function renderResult(
  { look: { t }, daily, hasResultLine }: Screen<Minesweeper, MinesKey>,
  { game, isBest }: MinesSession,
  { cause, byTouch }: { cause?: string; byTouch: boolean },
): TemplateResult | undefined {
  if (!hasResultLine) return undefined;
  const isWon = game.status === 'won';
  const notes = [
    t(isWon ? (isBest ? 'newBest' : 'youWon') : 'youLost'),
    isWon && game.assisted && t('assisted'),
    cause,
    daily.endingText(t),
    timeToBeat(t, game),
    t(byTouch ? 'nextByTouch' : 'nextByKey'),
  ];
  return html`<mines-result-line
    .figures=${quickFigures(t, game)}
    .notes=${notes.filter(Boolean)}
  ></mines-result-line>`;
}
