import { html } from 'lit';
import { writeLink } from '../../model/formats/link.js';
import { quote, refusals } from '../../model/refusal.js';
import { isOver } from '../../model/status.js';
import { timeText } from '../../model/time-text.js';
import { MINES_TEXT } from '../../text/mines.js';
import { assist } from './known-boards.js';
import { nameBoard, nameTable } from './table-names.js';
import type { MinesShell } from './types.js';

const refuse = refusals({ badUrl: MINES_TEXT.badUrl });

/** The page that links lead to, without a fragment. Throws if it is no page. */
export function checkShareUrl(value: string): string {
  const page = URL.canParse(value, document.baseURI) && new URL(value, document.baseURI).href;
  if (page && /^(https?|file):/.test(page)) return page.split('#')[0];
  throw refuse('badUrl', { value: quote(value) });
}

async function copy(shell: MinesShell, text: string, warning = ''): Promise<void> {
  const { t } = shell;
  try {
    await navigator.clipboard.writeText(text);
    shell.announcer.show(`${t('copied')} ${warning}`);
  } catch {
    const body = html`<textarea
      readonly
      rows="5"
      dir="ltr"
      aria-label=${t('copyThis')}
      .value=${text}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
    ></textarea>`;
    shell.openModal(() => ({ t, title: t('copyThis'), body }));
  }
}

/** One line on how the game went, which gives nothing of the board away. */
export function copyResult(shell: MinesShell): void {
  const { t, game, rules } = shell;
  const parts = [
    t('minesweeper'),
    nameTable(t, rules.table(game)),
    game.setup.date ?? (game.setup.game && nameBoard(t, game.setup)),
    `${t(game.status === 'won' ? 'won' : 'lost')} ${timeText(game.elapsedMs)}`,
    game.assisted && t('assisted'),
  ];
  copy(shell, parts.filter(Boolean).join(' · '));
}

/** Passes the board on: as a link to `page` or, without one, as text. */
export async function shareBoard(shell: MinesShell, page?: string): Promise<void> {
  const { t, game } = shell;
  const { layout, first = null, start, lives, msToBeat = null } = game.setup;
  if (!layout) return shell.announcer.show(t('shareEarly'));
  const timeMs = game.status === 'won' && !game.assisted ? game.elapsedMs : msToBeat;
  const text = page
    ? `${page}#${writeLink({ layout, first, start, lives, timeMs })}`
    : layout.join('\n');
  // As text, the board shows its mines to the player who shares it too.
  const warning = page || isOver(game.status) ? '' : t('shareAssists');
  if (warning) {
    assist(shell);
    shell.announcer.show(warning);
  }
  try {
    await navigator.share({ title: t('minesweeper'), [page ? 'url' : 'text']: text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copy(shell, text, warning);
  }
}
