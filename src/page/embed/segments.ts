import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A row of radio buttons that look like tabs. */
export function renderSegments<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: string,
  choose: (value: Value) => void,
): TemplateResult {
  const renderSegment = (value: Value): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${label}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />
      ${names[value]}
    </label>`;
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${(Object.keys(names) as Value[]).map(renderSegment)}
  </div>`;
}
