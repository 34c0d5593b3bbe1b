import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';
import { entryOf, renderChoice, renderSwitch } from '../controls/fields.js';
import { THEMES, type Theme } from '../controls/themes.js';
import { tell } from '../dom/events.js';
import { renderDialog } from './dialog.js';

/** What every game lets the player choose. */
export interface Choices {
  theme: Theme;
  sound: boolean;
  racesBest: boolean;
}

/** Settings, with a game's own fields last. Each change fires `settings-apply` from `host`. */
export function renderSettings(
  host: Element,
  t: Translator,
  { theme, sound, racesBest }: Choices,
  fields: unknown,
): TemplateResult {
  const onInput = (event: Event): void =>
    tell(host, 'settings-apply', Object.fromEntries([entryOf(event)]));
  const body = html`<div class="fields" @input=${onInput}>
    ${renderChoice('theme', t('theme'), THEMES, theme, t)}
    ${renderSwitch('sound', t('sound'), sound)}
    ${renderSwitch('racesBest', t('racesBest'), racesBest)} ${fields}
  </div>`;
  return renderDialog(host, { t, title: t('settings'), body });
}
