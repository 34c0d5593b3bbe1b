import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/learn-task-board.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { BASE_STYLES } from '../../../components/controls/styles.js';
import type { Intent, MinesBoard } from '../../../components/mines/board/mines-board.js';
import type { Remark } from '../../../components/mines/remarks/remark.js';
import { gridOf } from '../../../model/board/layout.js';
import type { Position } from '../../../model/position.js';
import type { Move } from '../logic/attempt.js';
import { isSameSquare, symbolAt, type Board } from '../logic/board.js';
import type { LearnTranslator } from '../text/translator.js';

/** What a lesson's words point at. */
export interface Pointers {
  ringed: Position[];
  lettered: Position[];
}

export const letterAt = (index: number): string => String.fromCharCode(65 + index);

/**
 * A task's board, with a lesson's rings and letters laid over it.
 *
 * @fires task-move - With the move that the player wants.
 */
export class TaskBoard extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'board', 'pointers', 'marks', 'isLocked']);

  declare t: LearnTranslator;
  declare board: Board;
  declare pointers: Pointers;
  declare marks?: Remark['marks'];
  declare isLocked: boolean;

  get #board(): MinesBoard | null {
    return this.renderRoot.querySelector<MinesBoard>('mines-board');
  }

  #onIntent = ({ detail: { kind, square } }: CustomEvent<Intent>): void => {
    const place = gridOf(this.board).position(square);
    const opening = symbolAt(this.board, place) === '.' ? 'reveal' : 'chord';
    if (!this.isLocked)
      tell<Move>(this, 'task-move', { action: kind === 'open' ? opening : kind, ...place });
  };

  override focus(): void {
    this.#board?.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.#board?.updateComplete;
    return isComplete;
  }

  protected override willUpdate(): void {
    this.style.setProperty('--rows', `${this.board.length}`);
    this.style.setProperty('--columns', `${this.board[0].length}`);
  }

  #renderPointer(square: Position): TemplateResult {
    const { ringed, lettered } = this.pointers;
    const isHere = (other: Position): boolean => isSameSquare(other, square);
    const letter = symbolAt(this.board, square) === '.' ? lettered.findIndex(isHere) : -1;
    const classes = [
      ringed.some(isHere) && 'ringed',
      // With one number, the squares that it counts are shown too.
      ringed.length === 1 && isHere(ringed[0]) && 'counting',
      this.marks?.has(gridOf(this.board).square(square)) && 'marked',
    ];
    return html`<div class=${classes.filter(Boolean).join(' ')}>
      ${letter < 0 ? '' : html`<b>${letterAt(letter)}</b>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { t, board, marks } = this;
    return html`<mines-panel .rows=${board.length} .columns=${board[0].length} .isBare=${true}>
        <mines-board
          .view=${{ t, seen: board, marks }}
          .locked=${this.isLocked}
          @board-intent=${this.#onIntent}
          @board-say=${({ detail }: CustomEvent<string>) => tell(this, 'board-say', detail)}
        ></mines-board>
      </mines-panel>
      <div class="marks" aria-hidden="true">
        ${board.map((text, row) => [...text].map((_, column) => this.#renderPointer({ row, column })))}
      </div>`;
  }
}
