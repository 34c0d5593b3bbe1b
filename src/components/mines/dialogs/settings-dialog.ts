import { LitElement, nothing, type TemplateResult } from 'lit';
import { HOLDS, type Preferences } from '../../../model/mines/preferences.js';
import { Modal } from '../../dialogs/modal.js';
import { properties } from '../../dom/properties.js';
import { renderSettings, type Choices } from '../../dialogs/settings.js';
import { FORM_STYLES, renderChoice, renderSwitch } from '../../controls/fields.js';
import type { MinesTranslator } from '../types.js';

/**
 * The player's preferences.
 *
 * @fires settings-apply - At each change, with that part of the `choices`.
 * @fires dialog-close
 */
export class SettingsDialog extends LitElement {
  static override styles = FORM_STYLES;
  static override properties = properties(['t', 'choices', 'offersQuickPlay']);

  declare t: MinesTranslator;
  declare choices: Choices & Preferences;
  declare offersQuickPlay?: boolean;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    const { t, choices } = this;
    const switchFor = (
      name: 'clickChords' | 'questionMarks' | 'quickPlay',
      meaning?: string,
    ): TemplateResult => renderSwitch(name, t(name), choices[name], meaning);
    return renderSettings(this, t, choices, [
      switchFor('clickChords'),
      switchFor('questionMarks'),
      this.offersQuickPlay ? switchFor('quickPlay', t('quickPlayMeans')) : nothing,
      renderChoice('hold', t('hold'), HOLDS, choices.hold, t),
    ]);
  }
}
