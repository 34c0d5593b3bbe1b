import type { ReactiveController, ReactiveElement } from 'lit';
import { keyword } from '../../model/input.js';
import { pageScheme } from '../dom/page-scheme.js';

export const THEMES = ['auto', 'light', 'dark', 'classic', 'text'] as const;
export type Theme = (typeof THEMES)[number];

/** Chooses the theme: the host's until the player picks another, with the page's colours for `auto`. */
export class ThemeChoice implements ReactiveController {
  #host: ReactiveElement;
  #stored: () => unknown;
  #given?: unknown;
  #ofHost?: Theme;
  #scheme?: string;

  /** `stored` gives the player's setting. */
  constructor(host: ReactiveElement, stored: () => unknown) {
    this.#host = host;
    this.#stored = stored;
    host.addController(this);
  }

  get name(): Theme {
    return this.#ofHost ?? THEMES.find((theme) => theme === this.#stored()) ?? 'auto';
  }

  /** The `color-scheme` for the `auto` theme. */
  get scheme(): string | undefined {
    return this.#scheme;
  }

  hostConnected(): void {
    this.followPage();
  }

  /** Before drawing, because reading the page's styles afterwards would force a second layout. */
  hostUpdate(): void {
    this.#scheme ??= pageScheme(this.#host);
  }

  /** Takes in the `theme` attribute. A bad one is refused once. */
  read(given: unknown): void {
    if (Object.is(given, this.#given)) return;
    this.#given = given;
    this.#ofHost = given ? keyword('theme', given, THEMES) : undefined;
  }

  yieldToPlayer(): void {
    this.#ofHost = undefined;
    this.#host.requestUpdate();
  }

  /** Call when the text colour that the game inherits has changed. */
  followPage = (): void => {
    this.#scheme = undefined;
    this.#host.requestUpdate();
  };
}
