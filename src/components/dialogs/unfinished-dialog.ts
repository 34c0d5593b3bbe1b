import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/unfinished-dialog.css';
import { clockText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

export interface Unfinished {
  id: string;
  /** Such as "Game 42". */
  title: string;
  /** Its kind, or how far it has come. */
  detail: string;
  elapsedMs: number;
}

/**
 * The games that were put aside, or are open in another tab.
 *
 * @fires game-take-up - With the id of the game.
 * @fires dialog-close
 */
export class UnfinishedDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['t', 'games']);

  declare t: Translator;
  declare games: Unfinished[];

  constructor() {
    super();
    new Modal(this);
  }

  #takeUp(id: string): void {
    tell(this, 'dialog-close');
    tell(this, 'game-take-up', id);
  }

  #renderGame = ({ id, title, detail, elapsedMs }: Unfinished): TemplateResult =>
    html`<li>
      <button type="button" @click=${() => this.#takeUp(id)}>
        <b>${title}</b> <small>${detail}</small> <span>${clockText(elapsedMs)}</span>
      </button>
    </li>`;

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<p>${t('unfinishedHow')}</p>
      <ul>
        ${this.games.map(this.#renderGame)}
      </ul>`;
    return renderDialog(this, { t, title: t('unfinished'), body });
  }
}
