import { html, type TemplateResult } from 'lit';
import type { MinesSession } from '../../../model/mines/session.js';
import { quickFigures } from '../figures/figures.js';
import { timeToBeat } from '../play/tips.js';
import type { MinesTranslator } from '../types.js';

/** The result line of Quick play. A loss has its `cause` once it has been judged. */
export function renderResult(
  t: MinesTranslator,
  { game, isRecord }: MinesSession,
  { cause, dailyNews, byTouch }: { cause?: string; dailyNews?: string; byTouch: boolean },
): TemplateResult {
  const isWon = game.status === 'won';
  const notes = [
    t(isWon ? (isRecord ? 'newBest' : 'youWon') : 'youLost'),
    isWon && game.assisted && t('assisted'),
    cause,
    dailyNews,
    timeToBeat(t, game),
    t(byTouch ? 'nextByTouch' : 'nextByKey'),
  ];
  return html`<mines-result-line
    .figures=${quickFigures(t, game)}
    .notes=${notes.filter(Boolean)}
  ></mines-result-line>`;
}
