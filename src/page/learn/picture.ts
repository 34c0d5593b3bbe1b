import { html, type TemplateResult } from 'lit';
import type { BoardView } from '../../components/mines/board/squares.js';
import { positionView } from '../../components/puzzle/position-view.js';

/** A few squares for the eye alone, drawn by the game's own board. */
export function renderPicture(view: BoardView): TemplateResult {
  const { seen, marks } = view;
  return html`<span class="picture" inert aria-hidden="true">
    <mines-panel .rows=${seen.length} .columns=${seen[0].length} .isBare=${true}>
      <mines-board .view=${{ ...view, ...positionView(seen, marks) }}></mines-board>
    </mines-panel>
  </span>`;
}
