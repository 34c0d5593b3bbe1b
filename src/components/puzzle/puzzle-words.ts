import { html, nothing, type TemplateResult } from 'lit';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { renderButton } from '../controls/buttons.js';
import type { RemarkSequence } from '../mines/remarks/remark-sequence.js';
import { renderRemark } from '../mines/remarks/remark-text.js';
import type { PuzzleKey, PuzzleTranslator } from './puzzle-remarks.js';

/** What the line under the board tells of. `said` is for screen readers alone. */
export type News =
  | { kind: 'none' | 'kept'; said?: string }
  | { kind: 'slip' | 'hint'; remarks: RemarkSequence<PuzzleTranslator>; said?: string };

/** What to do, and the count of mines. */
export function renderGoal(
  t: PuzzleTranslator,
  { goal, setup, board, takesMoves }: Puzzle,
): TemplateResult {
  const { level, mines } = setup;
  const found = board.join('').replace(/[^FX*]/g, '').length;
  const facts = [
    level && t('riddleLevel', { level }),
    mines !== undefined && t('minesInAll', { count: mines }),
    takesMoves && mines && found && t('unflagged', { count: mines - found }),
  ];
  return html`<p slot="head" id="goal" class="head">
    ${t(goal === 'one' ? 'goalOne' : level ? 'goalRiddle' : 'goalAll')}
    <small ?hidden=${mines === undefined}>${facts.filter(Boolean).join(' · ')}</small>
  </p>`;
}

const foot = (tone: string, words: unknown, button?: TemplateResult): TemplateResult =>
  html`<div slot="foot" class="foot ${tone}">
    ${button}
    <div>${words}</div>
  </div>`;

/** A page of ours may put its own way on in the place of Start again. */
export const renderSolved = (t: PuzzleTranslator, again: () => void): TemplateResult =>
  foot(
    'solved',
    t('puzzleSolved'),
    html`<slot name="onward">${renderButton(t('puzzleAgain'), again)}</slot>`,
  );

/** The `tips` stand there while there is no news. */
export function renderNews(
  t: PuzzleTranslator,
  news: News,
  tips: PuzzleKey[],
  goOn: () => void,
): TemplateResult {
  if (!('remarks' in news))
    return foot(
      news.kind,
      news.kind === 'kept' ? t('puzzleRight') : tips.map((tip) => t(tip)).join(' '),
    );
  const { remark, hasMore, isAtStart } = news.remarks;
  const next = html`<button type="button" aria-disabled=${!hasMore || nothing} @click=${goOn}>
    ${t(news.kind === 'slip' && isAtStart ? 'why' : 'next')}
  </button>`;
  return foot(news.kind, renderRemark(remark), hasMore || !isAtStart ? next : undefined);
}
