import { html, nothing, type TemplateResult } from 'lit';
import { BACK_ICON, icon } from '../../components/controls/icons.js';

/** A view's heading, with the way `back` to its menu. */
export function renderTitle(
  title: string,
  back?: { address: string; label: string },
): TemplateResult {
  const link =
    back &&
    html`<a href=${back.address} aria-label=${back.label} title=${back.label}
      >${icon(BACK_ICON)}</a
    >`;
  return html`<div class="title">
    ${link ?? nothing}
    <h2 tabindex="-1">${title}</h2>
  </div>`;
}

/** The link that was followed has gone, so a screen reader starts again from the title. */
export function startAtTitle(root: ParentNode): void {
  root.querySelector('h2')!.focus({ preventScroll: true });
  scrollTo(0, 0);
}
