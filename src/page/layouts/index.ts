import { define } from '../../components/dom/define.js';
import { listen } from '../../components/dom/events.js';
import type { MahjonggGame } from '../../components/mahjongg/mahjongg-game.js';
import { gameNumber } from '../../model/input.js';
import type { OwnLayout } from '../../model/mahjongg/collection.js';
import { writeDealLink } from '../../model/mahjongg/link.js';
import type { PageTranslator } from '../language.js';
import type { PageStorage } from '../page-storage.js';
import { LayoutsSection } from './layouts-section.js';
import { addLayouts, ownLayouts, removeLayout } from './own-layouts.js';

define({ 'layouts-section': LayoutsSection });

/** As a link does, it closes Files and puts the game in play aside. */
function play({ layout }: OwnLayout): void {
  location.hash = writeDealLink({ layout, game: gameNumber() });
}

/** Keeps the player's own layouts, for the game's picker and for their `section` of Files. */
export class LayoutKeeper {
  readonly section = document.createElement('layouts-section');

  #storage: PageStorage;

  constructor(t: PageTranslator, storage: PageStorage, game: MahjonggGame) {
    const { section } = this;
    const show = (): void => void (section.layouts = game.ownLayouts = ownLayouts(storage));
    this.#storage = storage;
    section.t = t;
    listen(section, {
      'layout-play': play,
      'layout-delete': (layout: OwnLayout) => removeLayout(storage, layout),
      'layout-restore': (layout: OwnLayout) => addLayouts(storage, [layout]),
    });
    storage.subscribe(show);
    show();
  }

  /** A single layout is played at once. False if there is more to tell, in the section. */
  take(layouts: OwnLayout[]): boolean {
    const { section } = this;
    const { count, lasts } = addLayouts(this.#storage, layouts);
    const isPlayed = lasts && layouts.length === 1;
    if (isPlayed) play(layouts[0]);
    else
      section.news = `${section.t('layoutsAdded', { count })} ${lasts ? '' : section.t('savedForVisit')}`;
    return isPlayed;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'layouts-section': LayoutsSection;
  }
}
