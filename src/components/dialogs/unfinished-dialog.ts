import { html, type TemplateResult } from 'lit';
import { clockText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { answer } from './dialog.js';

/** The `title` is such as "Game 42", and the `detail` its kind, or how far it has come. */
export type Unfinished = [id: string, title: string, detail: string, elapsedMs: number];

/**
 * The games that were put aside, or are open in another tab.
 *
 * @fires game-take-up - With the id of the game.
 */
export function renderUnfinished(
  host: Element,
  t: Translator,
  games: Unfinished[],
): TemplateResult {
  const renderGame = ([id, title, detail, elapsedMs]: Unfinished): TemplateResult =>
    html`<li>
      <button @click=${() => answer(host, 'game-take-up', id)}>
        <b>${title}</b> <small>${detail}</small> <span>${clockText(elapsedMs)}</span>
      </button>
    </li>`;
  return html`<p>${t('unfinishedHow')}</p>
    <ul class="games">
      ${games.map(renderGame)}
    </ul>`;
}
