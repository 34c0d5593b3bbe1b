import { html, type TemplateResult } from 'lit';
import type { MinesSession } from '../../../model/mines/session.js';
import { quickFigures } from '../figures/figures.js';
import { raceHeading } from '../../../text/race-text.js';
import type { MinesTranslator } from '../types.js';

/** The result line of Quick play. A loss has its `cause` once it has been judged. */
export function renderResult(
  t: MinesTranslator,
  { game, isRecord, racing }: MinesSession,
  { cause, dailyNews, byTouch }: { cause?: string; dailyNews?: string; byTouch: boolean },
): TemplateResult {
  const isWon = game.status === 'won';
  const notes = [
    racing.isRace
      ? raceHeading(t, racing)
      : t(isWon ? (isRecord ? 'newBest' : 'youWon') : 'youLost'),
    isWon && game.assisted && t('assisted'),
    cause,
    dailyNews,
    t(byTouch ? 'nextByTouch' : 'nextByKey'),
  ];
  return html`<mines-result-line
    .figures=${quickFigures(t, game)}
    .notes=${notes.filter(Boolean)}
  ></mines-result-line>`;
}
