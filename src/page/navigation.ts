import { html, nothing, render } from 'lit';
import type { MinesGame } from '../components/mines/mines-game.js';
import { looksLikeLink } from '../model/formats/link.js';
import type { BoardFiles } from './board-files.js';
import type { EmbedBuilder } from './embed/elements/embed-builder.js';
import type { PageTranslator } from './language.js';
import { titleOf, type LearnView } from './learn/elements/learn-view.js';
import { partAt } from './learn/logic/address.js';

interface Views {
  mines: MinesGame;
  mahjongg: HTMLElement;
  learn: LearnView;
  embed: EmbedBuilder;
}
type View = keyof Views;

/** Shows the view that the address names. A game that is out of sight pauses by itself. */
export function followAddress(t: PageTranslator, views: Views, files: BoardFiles): void {
  const titles: Record<View, string> = {
    mines: t('minesweeper'),
    mahjongg: t('mahjongg'),
    learn: views.learn.t('learn'),
    embed: t('embed'),
  };
  const names = Object.keys(titles) as View[];
  const show = (): void => {
    const fragment = location.hash.slice(1);
    const part = partAt(location.hash);
    const [path, ...query] = fragment.split('?');
    const named = part ? 'learn' : path.toLowerCase();
    const current = names.find((view) => view === named) ?? 'mines';
    for (const view of names) views[view].hidden = view !== current;
    views.learn.shown = part;
    views.embed.query = current === 'embed' ? query.join('?') : undefined;
    if (current !== 'mines') files.close();
    document.title = part ? titleOf(views.learn.t, part) : titles[current];
    const link = (view: View): unknown =>
      html`<a href="#${view}" aria-current=${view === current ? 'page' : nothing}
        >${titles[view]}</a
      >`;
    render(
      html`<h1>${titles[current]}</h1>
        <nav aria-label=${t('games')}>
          ${link('mines')} ${link('mahjongg')} ${link('learn')}
          <span></span>
          <button ?hidden=${current !== 'mines'} @click=${files.open}>${t('files')}</button>
          ${link('embed')}
        </nav>`,
      document.querySelector('header')!,
    );
    // In a browser that is too old, the element only says so.
    if (!looksLikeLink(fragment) || !views.mines.openBoard) return;
    views.mines.openBoard({ challenge: fragment });
    // The board is now the game in play, and a reload must not deal it again.
    history.replaceState(null, '', '#mines');
  };
  addEventListener('hashchange', show);
  show();
}
