import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

/** Something that the player can press. */
export interface Control {
  label: string;
  icon: string;
  run(): void;
  /** Its word in the `hide` attribute. */
  name?: string;
  /** The keys that press it while the board has the focus, in lower case. */
  keys?: string[];
  pressed?: boolean;
  /** It stays focusable, so that the focus is not lost when it ceases to apply. */
  idle?: boolean;
}

/** `look` is `tool` for an icon above its label, or `bare` for the icon alone. */
export function renderControl(control: Control, look: 'tool' | 'bare' = 'bare'): TemplateResult {
  return html`<button
    type="button"
    class=${look}
    title=${look === 'bare' ? control.label : nothing}
    aria-label=${control.label}
    aria-pressed=${control.pressed ?? nothing}
    aria-disabled=${control.idle || nothing}
    @click=${() => control.idle || control.run()}
  >
    ${icon(control.icon)}<span>${control.label}</span>
  </button>`;
}

export function renderButton(label: string, run: () => void): TemplateResult {
  return html`<button type="button" @click=${run}>${label}</button>`;
}

/**
 * A form's main button, which Enter in a field presses too. The form itself is never submitted,
 * because a sandboxed frame forbids that.
 */
export function renderSubmit(
  label: string,
  submit: (form: HTMLFormElement) => void,
): TemplateResult {
  const onClick = (event: Event): void => {
    event.preventDefault();
    submit((event.target as HTMLButtonElement).form!);
  };
  return html`<button class="primary" @click=${onClick}>${label}</button>`;
}

/** Terms with their values, such as the status line and the statistics. */
export function renderReadings(readings: readonly Reading[]): TemplateResult {
  return html`<dl class="readings">
    ${readings.map(
      ([term, value, kind]) =>
        html`<div class=${kind ?? nothing}>
          <dt>${term}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export type Reading = [term: string, value: string | number, kind?: 'counter' | 'title'];
