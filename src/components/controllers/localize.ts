import type { ReactiveController, ReactiveElement } from 'lit';
import type { Phrase, Phrases } from '../../text/phrase.js';
import { registry } from '../../text/registry.js';
import { translator, type Translator } from '../../text/translator.js';
import { ancestors } from '../dom/ancestors.js';

/** The page's language tag if there is text for it, else English. */
function localeOf(element: Element): string {
  const tag = ancestors(element)
    .find((ancestor) => ancestor.hasAttribute('lang'))
    ?.getAttribute('lang');
  // Anything past the region is left off, so that a mistyped tag cannot make Intl throw.
  const [locale, language] =
    /^([a-z]{2})(-[a-z]{2})?\b/.exec(String(tag).trim().toLowerCase().replace('_', '-')) ?? [];
  return language === 'en' || registry.locales[language!] ? locale! : 'en';
}

/** Keeps `t` in the language of the host, as `lang` changes and as language files arrive. */
export class Localize<Key extends string> implements ReactiveController {
  #t: Translator<Key>;
  #host: ReactiveElement;
  #english: Phrases;
  #observer = new MutationObserver(() => this.#follow());

  constructor(host: ReactiveElement, english: Record<Key, Phrase>) {
    this.#host = host;
    this.#english = english;
    this.#t = translator(english, 'en');
    host.addController(this);
  }

  get t(): Translator<Key> {
    return this.#t;
  }

  hostConnected(): void {
    for (const ancestor of ancestors(this.#host)) {
      this.#observer.observe(ancestor, { attributeFilter: ['lang'] });
    }
    registry.watchers.add(this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    registry.watchers.delete(this.#follow);
  }

  #follow = (): void => {
    const locale = localeOf(this.#host);
    if (locale === this.#t.locale) return;
    this.#t = translator(this.#english, locale);
    this.#host.requestUpdate();
  };
}
