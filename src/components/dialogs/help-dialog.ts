import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';
import type { Control } from '../controls/controls.js';
import { accessKeyName } from '../dom/access-key-name.js';

export type KeyLine = [keys: string, meaning: string];

/** What a game says of itself. */
export interface Help {
  rules: string[];
  /** The keys of its board, beside the arrows. */
  keys: KeyLine[];
}

function keyLinesOf({ keys, accessKey, label }: Control): KeyLine[] {
  if (accessKey) return [[accessKeyName(accessKey.toUpperCase()), label]];
  return keys ? [[keys.join(', ').toUpperCase(), label]] : [];
}

/**
 * The rules of a game, and its keys. Of the `controls`, those with a key or an access key are listed.
 *
 * @slot - Pictures, between the rules and the keys.
 */
export function renderHelp(
  t: Translator,
  { rules, keys }: Help,
  controls: Control[],
  moreKeys: KeyLine[] = [],
): TemplateResult {
  const lines = [['← ↑ ↓ →', t('keyMove')], ...keys, ...moreKeys, ...controls.flatMap(keyLinesOf)];
  return html`${rules.map((rule) => html`<p>${rule}</p>`)}
    <slot></slot>
    <h3>${t('keys')}</h3>
    <ul class="keys">
      ${lines.map(([key, meaning]) => html`<li><kbd dir="auto">${key}</kbd> ${meaning}</li>`)}
    </ul>`;
}
