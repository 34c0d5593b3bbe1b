import { html, type TemplateResult } from 'lit';
import { shortName } from '../../model/records/names.js';

/** Not `maxlength`, which counts code units, and cuts into what an input method is composing. */
function limit(event: Event): void {
  const field = event.target as HTMLInputElement;
  const name = shortName(field.value);
  if (!(event as InputEvent).isComposing && name !== field.value.normalize()) field.value = name;
}

export function renderNameField(name: string, label: string): TemplateResult {
  return html`<input
    autocomplete="off"
    spellcheck="false"
    aria-label=${label}
    placeholder=${label}
    .value=${name}
    @input=${limit}
    @compositionend=${limit}
  />`;
}

export const nameIn = (form: HTMLFormElement): string =>
  shortName(form.querySelector('input')!.value.trim());
