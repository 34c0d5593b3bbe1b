import { html, nothing, render, type TemplateResult } from 'lit';
import { FLAG_ICON, icon } from '../components/controls/icons.js';
import type { PageTranslator } from './language.js';

export type View = 'mines' | 'mahjongg' | 'riddles' | 'learn' | 'embed';

/** 600 px either way, and more where the browser's text is larger. */
export const SMALL_WINDOW = matchMedia('(width < 37.5em) or (height < 37.5em)');
const HOME_ICON = 'M3 10l7-7 7 7M5 8.5V17h3.5v-5h3v5H15V8.5';
const ICONS = {
  mines: FLAG_ICON,
  mahjongg:
    'M5 4.5Q5 3 6.5 3h7Q15 3 15 4.5v11q0 1.5-1.5 1.5h-7Q5 17 5 15.5zM10 6v8M7.5 8.5h5v3h-5z',
  riddles: 'M3 3h14v14H3zM10 3v14M3 10h14M6.5 6.5v.1M13.5 13.5v.1',
  learn: 'M10 6Q7 3.5 3 4.5v11q4-1 7 1.5 3-2.5 7-1.5v-11q-4-1-7 1.5v11',
  files: 'M3 5h5l2 2h7v9H3z',
  embed: 'M7 6l-4 4 4 4M13 6l4 4-4 4',
};

const folded = Object.assign(document.createElement('div'), { slot: 'links' });

/** The page's links. In a small window they fold into one button among the controls of the `shown` game. */
export function renderLinks(
  t: PageTranslator,
  titles: Record<View, string>,
  current: View,
  shown: HTMLElement,
  openFiles: () => void,
): void {
  const isGame = current === 'mines' || current === 'mahjongg';
  const isFolded = SMALL_WINDOW.matches && isGame;
  const picture = (name: keyof typeof ICONS): unknown => (isFolded ? icon(ICONS[name]) : nothing);
  const link = (view: View): TemplateResult =>
    html`<a href="#${view}" aria-current=${view === current ? 'page' : nothing}
      >${picture(view)}${titles[view]}</a
    >`;
  const close = ({ currentTarget }: Event): void =>
    void (isFolded && (currentTarget as HTMLElement).hidePopover());
  const nav = html`<nav id="links" aria-label=${t('games')} ?popover=${isFolded} @click=${close}>
    ${link('mines')} ${link('mahjongg')} ${link('riddles')} ${link('learn')}
    <span></span>
    <button ?hidden=${!isGame} @click=${openFiles}>${picture('files')}${t('files')}</button>
    ${link('embed')}
  </nav>`;
  const opener = html`<button popovertarget="links" aria-label=${t('games')} title=${t('games')}>
    ${icon(HOME_ICON)}
  </button>`;
  render(
    html`<h1>${titles[current]}</h1>
      ${isFolded ? nothing : nav}`,
    document.querySelector('header')!,
  );
  render(isFolded ? [opener, nav] : nothing, folded);
  if (!isFolded) folded.remove();
  else if (folded.parentNode !== shown) shown.append(folded);
}
