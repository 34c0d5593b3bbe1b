import { html, nothing, type TemplateResult } from 'lit';

export type Reading = [
  term: string,
  value: string | number,
  kind?: 'counter' | 'title' | 'subtitle',
];

/** Without a `kind`, the plain ones. */
export const ofKind = (readings: Reading[], wanted?: Reading[2]): Reading[] =>
  readings.filter(([, , kind]) => kind === wanted);

export const subtitleIn = (readings: Reading[]): Reading[1] | undefined =>
  ofKind(readings, 'subtitle')[0]?.[1];

/** A further figure of a game, with a few words on what it means. */
export type Figure = [name: string, value: string | number, meaning: string];

/** Terms with their values, such as the status line and the statistics. `draw` makes pictures. */
export function renderReadings(
  readings: readonly Reading[],
  draw?: (value: Reading[1]) => TemplateResult,
): TemplateResult {
  return html`<dl class="readings">
    ${readings.map(
      ([term, value, kind]) =>
        html`<div class=${kind ?? nothing}>
          <dt>${term}</dt>
          <dd>${draw ? [draw(value), html`<span class="unseen">${value}</span>`] : value}</dd>
        </div>`,
    )}
  </dl>`;
}
