import { html, type TemplateResult } from 'lit';
import type { Cursor } from '../board/cursor.js';
import type { ModeView, Offers } from '../mode.js';

/** The remark of the mode that is on, clear of every square that its steps will mark. */
export function renderBubble(
  { bubble }: ModeView,
  offer: Offers,
  cursor: Cursor,
): TemplateResult | undefined {
  if (!bubble) return undefined;
  const { remark, remarks } = bubble.remarks;
  const marked = remarks.flatMap(({ marks }) => [...marks.keys()]);
  return html`<mines-bubble
    slot="end"
    .remark=${remark}
    .sequence=${bubble.remarks}
    .offers=${bubble.offers}
    .closer=${offer('dismiss')[0]}
    .obstacles=${() => cursor.board.obstacles(remark.square, marked)}
  ></mines-bubble>`;
}
