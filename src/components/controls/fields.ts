import { html, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/fields.css';
import type { Translator } from '../../text/translator.js';
import { DIALOG_STYLES } from './styles.js';
import { THEMES, type Theme } from './themes.js';

export const FORM_STYLES = [DIALOG_STYLES, unsafeCSS(css)];

/** What every game lets the player choose. */
export interface Look {
  theme: Theme;
  sound: boolean;
}

export function renderChoice<Value extends string>(
  name: string,
  legend: string,
  values: readonly Value[],
  chosen: string,
  label: (value: Value) => string,
): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    ${values.map(
      (value) =>
        html`<label>
          <input type="radio" name=${name} value=${value} .checked=${value === chosen} />
          ${label(value)}
        </label>`,
    )}
  </fieldset>`;
}

export function renderSwitch(name: string, label: string, isOn: boolean): TemplateResult {
  return html`<label class="switch">
    ${label} <input type="checkbox" name=${name} .checked=${isOn} />
  </label>`;
}

export function renderLook(t: Translator, { theme, sound }: Look): TemplateResult {
  return html`${renderChoice('theme', t('theme'), THEMES, theme, t)}
  ${renderSwitch('sound', t('sound'), sound)}`;
}

/** A field's name, with its value or whether it is on. */
export function entryOf({ target }: Event): [string, string | boolean] {
  const { name, type, value, checked } = target as HTMLInputElement;
  return [name, type === 'checkbox' ? checked : value];
}

/** Those of the edits that differ from what was there. */
export function changesTo<Values extends object>(
  values: Values,
  edits: Partial<Values>,
): Partial<Values> {
  const changed = Object.entries(edits).filter(
    ([name, value]) => value !== values[name as keyof Values],
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
