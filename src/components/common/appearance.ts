import type { ReactiveController, ReactiveElement } from 'lit';
import { keyword } from '../../model/input.js';
import { pageScheme } from './page-scheme.js';

export const THEMES = ['auto', 'light', 'dark', 'classic', 'text'] as const;
export type Theme = (typeof THEMES)[number];

export const HIDEABLE =
  'restart new select scores settings help pause hint chances daily replay share undo shuffle about cheat easy all'.split(
    ' ',
  );

export interface StyledHost extends ReactiveElement {
  theme?: string | null;
  hide?: string | null;
}

/** Follows the `theme` and `hide` attributes, and the page's colours for the `auto` theme. */
export class Appearance implements ReactiveController {
  /** The host's theme, until the player picks another. */
  theme?: Theme;
  /** The `color-scheme` for the `auto` theme. */
  scheme?: string;

  #host: StyledHost;
  #attempt: (check: () => void) => void;
  #hidden: string[] = [];
  #givenTheme?: unknown;
  #givenHide?: unknown;

  /** `attempt` runs a check and reports what it refuses. */
  constructor(host: StyledHost, attempt: (check: () => void) => void) {
    this.#host = host;
    this.#attempt = attempt;
    host.addController(this);
  }

  shows = ({ name }: { name?: string }): boolean =>
    !name || !this.#hidden.some((word) => word === name || word === 'all');

  hostConnected(): void {
    this.followPage();
  }

  read(): void {
    const { theme, hide } = this.#host;
    if (theme !== this.#givenTheme) {
      this.#attempt(() => (this.theme = theme ? keyword('theme', theme, THEMES) : undefined));
    }
    if (hide !== this.#givenHide) {
      this.#hidden = [];
      for (const word of String(hide ?? '').match(/[^\s,]+/g) ?? []) {
        this.#attempt(() => this.#hidden.push(keyword('hide', word, HIDEABLE)));
      }
    }
    this.#givenTheme = theme;
    this.#givenHide = hide;
  }

  /** Before drawing, because reading the page's styles afterwards would force a second layout. */
  hostUpdate(): void {
    this.scheme ??= pageScheme(this.#host);
  }

  /** Call when the game has moved, or the text colour that it inherits has changed. */
  followPage = (): void => {
    this.scheme = undefined;
    this.#host.requestUpdate();
  };
}
