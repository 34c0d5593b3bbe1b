import { html, type TemplateResult } from 'lit';
import css from '../../../styles/fields.css';
import { DIALOG_STYLES } from './styles.js';

export const FORM_STYLES = [DIALOG_STYLES, css];

/** One of a few values, side by side. */
export function renderChoice<Value extends string>(
  name: string,
  legend: string,
  values: readonly Value[],
  chosen: string | undefined,
  label: (value: Value) => string,
): TemplateResult {
  return html`<div class="choice ${name}" role="radiogroup" aria-label=${legend}>
    <b aria-hidden="true">${legend}</b>
    <div>
      ${values.map(
        (value) =>
          html`<label>
            <input type="radio" name=${name} value=${value} .checked=${value === chosen} />
            ${label(value)}
          </label>`,
      )}
    </div>
  </div>`;
}

export function renderSwitch(
  name: string,
  label: string,
  isOn: boolean,
  meaning?: unknown,
): TemplateResult {
  return html`<label class="switch">
    <span><b>${label}</b> <small id=${name}>${meaning}</small></span>
    <input
      type="checkbox"
      name=${name}
      aria-label=${label}
      aria-describedby=${name}
      .checked=${isOn}
    />
  </label>`;
}

/** A field's name, with its value or whether it is on. */
export function entryOf({ target }: Event): [string, string | boolean] {
  const { name, type, value, checked } = target as HTMLInputElement;
  return [name, type === 'checkbox' ? checked : value];
}
