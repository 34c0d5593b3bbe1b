import { html } from 'lit';

/** Keeps the name of a pattern, such as 1-2-1, on one line. */
export function keepingPatterns(text: string): unknown[] {
  return text
    .split(/(\d(?:-\d)+)/)
    .map((piece, index) => (index % 2 ? html`<span class="pattern">${piece}</span>` : piece));
}
