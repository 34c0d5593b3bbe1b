import { html, nothing, type TemplateResult } from 'lit';
import { tell } from '../dom/events.js';
import type { Control } from './controls.js';
import { icon } from './icons.js';

/** `tool` is an icon above its label, `inline` one beside it, and `bare` the icon alone. */
type Look = 'tool' | 'inline' | 'bare';

function renderBadge({ count, isDue }: NonNullable<Control['badge']>): unknown {
  return [
    isDue ? html`<i class="due"></i>` : nothing,
    count ? html`<b class="count" data-count=${count}></b>` : nothing,
  ];
}

export function renderIconButton(
  { label, icon: path, sign, pressed, expanded, disabled, badge }: Omit<Control, 'name'>,
  run: () => void,
  look: Look = 'bare',
): TemplateResult {
  return html`<button
    type="button"
    class=${look}
    title=${look === 'bare' ? label : nothing}
    aria-label=${[label, badge?.words].flat().filter(Boolean).join(', ')}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${() => disabled || run()}
  >
    ${path && icon(path)}<span>${(look === 'bare' && sign) || label}</span>${badge && renderBadge(badge)}
  </button>`;
}

/** A button that fires `game-command` from `host`. */
export function renderControl(host: Element, control: Control, look?: Look): TemplateResult {
  return renderIconButton(control, () => tell(host, 'game-command', control.name), look);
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
  look = 'primary',
): TemplateResult {
  const onClick = (event: Event): void => {
    event.preventDefault();
    submit((event.currentTarget as HTMLButtonElement).form!);
  };
  return html`<button class=${look} @click=${onClick}>${label}</button>`;
}
