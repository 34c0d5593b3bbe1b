import type { MahjonggGame } from '../components/mahjongg/mahjongg-game.js';
import type { MinesGame } from '../components/mines/mines-game.js';

type Game = MinesGame | MahjonggGame;

/** Learn and Embed are always drawn as a chart, as light or dark as the first game is. */
function themeOnShow(games: Game[]): string {
  const shown = games.find(({ hidden }) => !hidden);
  const theme = (shown ?? games[0]).themeInUse ?? 'auto';
  return shown || theme === 'light' || theme === 'dark' ? theme : 'auto';
}

/** Gives the page, and the browser's bar above it, the theme of the game on show. */
export function followTheme(games: Game[]): void {
  const root = document.documentElement;
  const bar = document.querySelector<HTMLMetaElement>('meta[name=theme-color]')!;
  let worn: string;
  const paintBar = (): void => void (bar.content = getComputedStyle(root).backgroundColor);
  const follow = (): void => {
    const theme = themeOnShow(games);
    if (theme === worn) return;
    root.classList.remove(worn);
    root.classList.add(theme);
    worn = theme;
    paintBar();
  };
  // In a browser that is too old, the element has no methods.
  for (const game of games) game.addController?.({ hostUpdated: follow });
  addEventListener('hashchange', follow);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', paintBar);
  follow();
}
