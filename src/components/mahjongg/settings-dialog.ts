import { LitElement, type TemplateResult } from 'lit';
import { Modal } from '../dialogs/modal.js';
import { properties } from '../dom/properties.js';
import { renderSettings, type Choices } from '../dialogs/settings.js';
import { FORM_STYLES, renderSwitch } from '../controls/fields.js';
import type { MahjonggTranslator } from './types.js';

export interface TileLook {
  dimsBlocked: boolean;
  showsIndices: boolean;
}

/**
 * Mahjongg's Settings.
 *
 * @fires settings-apply - At each change, with that part of the `look`.
 * @fires dialog-close
 */
export class MahjonggSettings extends LitElement {
  static override styles = FORM_STYLES;
  static override properties = properties(['t', 'look']);

  declare t: MahjonggTranslator;
  declare look: Choices & TileLook;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    const { t, look } = this;
    const dimming = renderSwitch('dimsBlocked', t('dimBlocked'), look.dimsBlocked);
    const indices = renderSwitch('showsIndices', t('showIndices'), look.showsIndices);
    return renderSettings(this, t, look, [dimming, indices]);
  }
}
