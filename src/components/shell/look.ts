import type { ReactiveElement } from 'lit';
import { keyword } from '../../model/input.js';
import type { AnySession } from '../../model/play/session.js';
import type { Phrase } from '../../text/phrase.js';
import type { Translator } from '../../text/translator.js';
import type { Readers } from '../host/driver.js';
import { Localize } from '../host/localize.js';
import type { Control } from '../controls/controls.js';
import { hideWordsIn, isShown, type HideWord } from '../controls/hidden-controls.js';
import { THEMES, type Theme } from '../controls/themes.js';
import { USUAL_FIT } from '../frame/fit.js';
import type { Choices } from '../dialogs/settings.js';

/** How a game is to look: its words, its theme, which controls it has, and how it fits its room. */
export class Look<Key extends string> {
  /** Such a game has only the controls that do nothing to it. */
  readonly isReadOnly: () => boolean;

  /** As the frame last told it. */
  fit = USUAL_FIT;

  readonly readers: Readers = {
    messages: (given) => this.#localize.read(given),
    hide: (given) => (this.#hidden = hideWordsIn(given, this.#session.report)),
    theme: (given) => (this.#hostsTheme = given ? keyword('theme', given, THEMES) : undefined),
  };

  #session: Pick<AnySession, 'settings' | 'report'>;
  #localize: Localize<Key>;
  #hidden: HideWord[] = [];
  #hostsTheme?: Theme;

  constructor(
    host: ReactiveElement,
    session: AnySession,
    english: Record<Key, Phrase>,
    isReadOnly = (): boolean => false,
  ) {
    this.isReadOnly = isReadOnly;
    this.#session = session;
    this.#localize = new Localize(host, english);
  }

  get t(): Translator<Key> {
    return this.#localize.t;
  }

  /** The host's, until the player picks another. */
  get theme(): Theme {
    const { theme } = this.#session.settings.values;
    return this.#hostsTheme ?? THEMES.find((each) => each === theme) ?? 'auto';
  }

  get hasSound(): boolean {
    return !!this.#session.settings.values.sound;
  }

  /** What every game lets the player choose. */
  get choices(): Choices {
    const racesBest = this.#session.settings.values.racesBest === true;
    return { theme: this.theme, sound: this.hasSound, racesBest };
  }

  /** Remembers what the player chose in Settings. */
  choose(choices: { theme?: Theme }): void {
    if (choices.theme) this.#hostsTheme = undefined;
    this.#session.settings.remember(choices);
  }

  shows(word: HideWord): boolean {
    return isShown(word, this.#hidden, this.isReadOnly());
  }

  /** The named controls, in order, without the hidden ones. */
  pick<Name extends string>(controls: Record<Name, Control>, names: readonly Name[]): Control[] {
    return names
      .map((name) => controls[name])
      .filter(({ name, hideKey = name }) => this.shows(hideKey as HideWord));
  }
}
