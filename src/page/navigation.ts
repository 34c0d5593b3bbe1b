import type { MinesGame } from '../components/mines/mines-game.js';
import { looksLikeLink } from '../model/mines/link.js';
import type { BoardFiles } from './board-files.js';
import type { EmbedBuilder } from './embed/embed-builder.js';
import type { PageTranslator } from './language.js';
import { titleOf, type LearnView } from './learn/learn-view.js';
import { partAt } from './learn/address.js';
import { renderLinks, SMALL_WINDOW, type View } from './links.js';
import type { MahjonggGame } from '../components/mahjongg/mahjongg-game.js';
import { looksLikeDealLink } from '../model/mahjongg/link.js';
import { shelfAt } from './riddles/address.js';
import type { RiddlesView } from './riddles/riddles-view.js';

interface Views {
  mines: MinesGame;
  mahjongg: MahjonggGame;
  riddles: RiddlesView;
  learn: LearnView;
  embed: EmbedBuilder;
}

/** Shows the view that the address names. A game that is out of sight pauses by itself. */
export function followAddress(t: PageTranslator, views: Views, files: BoardFiles): void {
  const titles: Record<View, string> = {
    mines: t('minesweeper'),
    mahjongg: t('mahjongg'),
    riddles: views.learn.t('riddles'),
    learn: views.learn.t('learn'),
    embed: t('embed'),
  };
  const names = Object.keys(titles) as View[];
  let drawLinks: () => void;
  const show = (): void => {
    files.close();
    const fragment = location.hash.slice(1);
    const part = partAt(location.hash);
    const shelf = shelfAt(location.hash);
    const [path, ...query] = fragment.split('?');
    const isDeal = looksLikeDealLink(fragment);
    const named = isDeal ? 'mahjongg' : path.toLowerCase().split('/')[0];
    const current = names.find((view) => view === named) ?? 'mines';
    for (const view of names) views[view].hidden = view !== current;
    views.riddles.shown = shelf;
    views.learn.shown = part;
    views.embed.query = current === 'embed' ? query.join('?') : undefined;
    document.title = part ? titleOf(views.learn.t, part) : titles[current];
    const hasBoard = shelf ? shelf !== 'menu' : part?.kind === 'drills' || part?.kind === 'rush';
    document.body.classList.toggle('absorbed', hasBoard);
    drawLinks = () => renderLinks(t, titles, current, views[current], files.open);
    drawLinks();
    // In a browser that is too old, the element only says so.
    if (!views.mines.openBoard) return;
    if (named === 'daily') views.mines.openDaily();
    else if (isDeal) views.mahjongg.openBoard({ challenge: fragment });
    else if (looksLikeLink(fragment)) views.mines.openBoard({ challenge: fragment });
    else return;
    // A reload must not deal the board again, or cover the game with the dialog.
    history.replaceState(null, '', `#${current}`);
  };
  addEventListener('hashchange', show);
  SMALL_WINDOW.addEventListener('change', () => drawLinks());
  show();
}
