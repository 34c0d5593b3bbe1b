import { html, type TemplateResult } from 'lit';
import { dayText } from '../../text/daily-name.js';
import type { Translator } from '../../text/translator.js';
import { renderButton } from '../controls/buttons.js';
import { tell } from '../dom/events.js';
import { answer } from './dialog.js';

/**
 * Warns that a restart costs the day's try. `day` is the board's, as YYYY-MM-DD, if that is not today.
 *
 * @fires restart-confirm
 */
export function renderRestartWarning(host: Element, t: Translator, day?: string): TemplateResult {
  const warning = day ? t('restartWarningDay', { day: dayText(t, day) }) : t('restartWarning');
  return html`<p>${warning}</p>
    <footer role="none">
      ${renderButton(t('cancel'), () => tell(host, 'dialog-close'))}
      ${renderButton(t('restart'), () => answer(host, 'restart-confirm'))}
    </footer>`;
}
