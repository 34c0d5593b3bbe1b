import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../../styles/learn-task-board.css';
import { properties } from '../../../components/dom/properties.js';
import { BASE_STYLES } from '../../../components/elements/styles.js';
import type { Position } from '../../../model/index.js';
import type { Feedback, Move } from '../logic/attempt.js';
import { isSameSquare, symbolAt, type Board } from '../logic/board.js';
import type { Task } from '../logic/task.js';
import type { LearnTranslator } from '../text/translator.js';
import { renderSymbol } from './square-art.js';

export interface Marks {
  ringed: Position[];
  lettered: Position[];
  feedback?: Feedback;
}

export const letterAt = (index: number): string => String.fromCharCode(65 + index);

/**
 * A task's board: a bare `<mines-game>` that stores nothing, with marks laid over it.
 *
 * @fires task-move - With the move. Cancel it to take the move back.
 */
export class TaskBoard extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'task', 'board', 'marks', 'isLocked']);

  declare t: LearnTranslator;
  declare task: Task;
  /** Where play stands, and where a move that is taken back returns to. */
  declare board: Board;
  declare marks: Marks;
  declare isLocked: boolean;

  get #game(): HTMLElementTagNameMap['mines-game'] | null {
    return this.renderRoot.querySelector('mines-game');
  }

  #onMove = ({ detail }: CustomEvent<Move>): void => {
    if (this.dispatchEvent(new CustomEvent('task-move', { detail, cancelable: true }))) return;
    // Before the game draws, or a loss would show where the mines are.
    const game = this.#game!;
    const position = this.board.join(' ');
    if (game.position === position) game.restart();
    else game.position = position;
  };

  override focus(): void {
    this.#game?.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.#game?.updateComplete;
    return isComplete;
  }

  protected override willUpdate(): void {
    this.style.setProperty('--rows', `${this.board.length}`);
    this.style.setProperty('--columns', `${this.board[0].length}`);
  }

  #renderMark(square: Position): TemplateResult {
    const { ringed, lettered, feedback } = this.marks;
    const isHere = (other?: Position): boolean => !!other && isSameSquare(other, square);
    const letter = symbolAt(this.board, square) === '.' ? lettered.findIndex(isHere) : -1;
    const classes = [
      ringed.some(isHere) && 'ringed',
      // With one number, the squares that it counts are shown too.
      ringed.length === 1 && isHere(ringed[0]) && 'counting',
      feedback?.proof?.numbers.some(isHere) && 'shaded',
      isHere(feedback?.square) && `marked ${feedback!.tone}`,
    ];
    const isHit = feedback?.isHit && isHere(feedback.square);
    return html`<div class=${classes.filter(Boolean).join(' ')}>
      ${isHit ? renderSymbol('X') : ''}${letter < 0 ? '' : html`<b>${letterAt(letter)}</b>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { t, task, board } = this;
    // A screen reader hears the end of a game, and the name of each board that is dealt again.
    const messages = (): object => ({ youLost: t('exploded'), layout: t('takenBack') });
    const game = html`<mines-game
      storage-key="none"
      hide="all status tools messages result"
      layout=${task.layout.join(' ')}
      position=${task.position.join(' ')}
      .messages=${guard([t], messages)}
      ?readonly=${this.isLocked}
      @mines-move=${this.#onMove}
      @mines-records-change=${(event: Event) => event.stopPropagation()}
    ></mines-game>`;
    return html`${keyed(task, game)}
      <div class="marks" aria-hidden="true">
        ${board.map((text, row) => [...text].map((_, column) => this.#renderMark({ row, column })))}
      </div>`;
  }
}
