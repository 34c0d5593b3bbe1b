import { html, nothing, render } from 'lit';
import type { MinesGame } from '../components/mines/mines-game.js';
import { looksLikeLink, readLink } from '../model/formats/link.js';
import { challengeSetup } from '../model/mines/special-boards.js';
import type { BoardFiles } from './board-files.js';
import type { EmbedBuilder } from './embed-builder.js';
import type { PageKey, PageTranslator } from './language.js';

interface Views {
  mines: MinesGame;
  mahjongg: HTMLElement;
  embed: HTMLElement;
}
type View = keyof Views;

const TITLES: Record<View, PageKey> = {
  mines: 'minesweeper',
  mahjongg: 'mahjongg',
  embed: 'embed',
};
const VIEWS = Object.keys(TITLES) as View[];

/** Shows the view that the address names. A game that is out of sight pauses by itself. */
export function followAddress(
  t: PageTranslator,
  views: Views,
  builder: EmbedBuilder,
  files: BoardFiles,
): void {
  const show = (): void => {
    const fragment = location.hash.slice(1);
    const current = VIEWS.find((view) => view === fragment.toLowerCase()) ?? 'mines';
    for (const view of VIEWS) views[view].hidden = view !== current;
    if (current !== 'mines') files.close();
    builder.render();
    document.title = t(TITLES[current]);
    const link = (view: View): unknown =>
      html`<a href="#${view}" aria-current=${view === current ? 'page' : nothing}
        >${t(TITLES[view])}</a
      >`;
    render(
      html`<h1>${document.title}</h1>
        <nav aria-label=${t('games')}>
          ${link('mines')} ${link('mahjongg')}
          <span></span>
          <button ?hidden=${current !== 'mines'} @click=${files.open}>${t('files')}</button>
          ${link('embed')}
        </nav>`,
      document.querySelector('header')!,
    );
    // In a browser that is too old, the element only says so.
    if (!looksLikeLink(fragment) || !views.mines.deal) return;
    views.mines.deal(() => challengeSetup(readLink(fragment)));
    // The board is now the game in play, and a reload must not deal it again.
    history.replaceState(null, '', '#mines');
  };
  addEventListener('hashchange', show);
  show();
}
