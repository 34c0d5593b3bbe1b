import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/level-dialog.css';
import { LEVEL_NAMES, LEVELS, type Level, type Size } from '../../../model/mines/levels.js';
import { Modal } from '../../controllers/modal.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderDialog } from '../../elements/dialog.js';
import { DIALOG_STYLES } from '../../elements/styles.js';
import { nameSize } from '../table-names.js';
import type { MinesTranslator } from '../types.js';

/**
 * The levels, each one press away.
 *
 * @fires level-pick - With the level.
 * @fires dialog-close
 */
export class LevelDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'level', 'custom']);

  declare t: MinesTranslator;
  declare level: Level;
  /** The custom size last used. */
  declare custom?: Size;

  constructor() {
    super();
    new Modal(this);
  }

  #pick(level: Level): void {
    tell(this, 'dialog-close');
    tell(this, 'level-pick', level);
  }

  #renderLevel = (level: Level): TemplateResult => {
    const size = level === 'custom' ? this.custom : LEVELS[level];
    return html`<button
      type="button"
      aria-current=${level === this.level}
      @click=${() => this.#pick(level)}
    >
      <b>${this.t(level)}</b> <span>${size ? nameSize(this.t, size) : '…'}</span>
    </button>`;
  };

  override render(): TemplateResult {
    const { t } = this;
    return renderDialog(this, { t, title: t('level'), body: LEVEL_NAMES.map(this.#renderLevel) });
  }
}
