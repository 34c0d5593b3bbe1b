import { html, nothing, render, type TemplateResult } from 'lit';
import { icon } from '../components/controls/icons.js';
import type { PageTranslator } from './language.js';

export type View = 'mines' | 'mahjongg' | 'learn' | 'embed';

export const SHORT_WINDOW = matchMedia('(height < 600px)');
const HOME_ICON = 'M3 10l7-7 7 7M5 8.5V17h3.5v-5h3v5H15V8.5';

const folded = Object.assign(document.createElement('div'), { slot: 'links' });

/** The page's links. In a short window they fold into one button among the controls of the `shown` game. */
export function renderLinks(
  t: PageTranslator,
  titles: Record<View, string>,
  current: View,
  shown: HTMLElement,
  openFiles: () => void,
): void {
  const isGame = current === 'mines' || current === 'mahjongg';
  const isFolded = SHORT_WINDOW.matches && isGame;
  const link = (view: View): TemplateResult =>
    html`<a href="#${view}" aria-current=${view === current ? 'page' : nothing}
      >${titles[view]}</a
    >`;
  const close = ({ currentTarget }: Event): void =>
    void (isFolded && (currentTarget as HTMLElement).hidePopover());
  const nav = html`<nav id="links" aria-label=${t('games')} ?popover=${isFolded} @click=${close}>
    ${link('mines')} ${link('mahjongg')} ${link('learn')}
    <span></span>
    <button ?hidden=${!isGame} @click=${openFiles}>${t('files')}</button>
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
  document.documentElement.classList.toggle('folded', isFolded);
  if (!isFolded) folded.remove();
  else if (folded.parentNode !== shown) shown.append(folded);
}
