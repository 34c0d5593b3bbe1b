import type { ReactiveController, ReactiveElement } from 'lit';
import { checkMessages } from '../../text/messages.js';
import type { Phrase, Phrases } from '../../text/phrase.js';
import { registry } from '../../text/registry.js';
import { translator, type Translator } from '../../text/translator.js';
import { ancestors } from '../dom/ancestors.js';

/** The page's language tag. All past its region is left off, so that a typo cannot make Intl throw. */
function localeOf(element: Element): string {
  const tag = ancestors(element)
    .find((ancestor) => ancestor.hasAttribute('lang'))
    ?.getAttribute('lang');
  const plain = (tag ?? '').trim().toLowerCase().replace('_', '-');
  return /^[a-z]{2,3}(-[a-z]{2}|-\d{3})?\b/.exec(plain)?.[0] ?? 'en';
}

/** Keeps `t` in the language of the host, as `lang` changes and as language files arrive. */
export class Localize<Key extends string> implements ReactiveController {
  t: Translator<Key>;

  #host: ReactiveElement;
  #english: Phrases;
  #messages?: Phrases;
  /** What `t` was made from. */
  #sources: unknown[] = [];
  #observer = new MutationObserver(() => this.#follow());

  constructor(host: ReactiveElement, english: Record<Key, Phrase>) {
    this.#host = host;
    this.#english = english;
    this.t = translator(english, 'en');
    host.addController(this);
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

  /** Takes in the `messages` property. A bad one is refused, and the words in use stay. */
  read(given: unknown): void {
    this.#messages = (given ?? null) === null ? undefined : checkMessages(given, this.#english);
    this.#follow();
  }

  #follow = (): void => {
    const wanted = localeOf(this.#host);
    const [language] = wanted.split('-');
    const hasText =
      language === 'en' || Object.hasOwn(registry.locales, language) || this.#messages;
    const locale = hasText ? wanted : 'en';
    const sources = [locale, registry.locales[locale.split('-')[0]], this.#messages];
    if (sources.every((source, at) => source === this.#sources[at])) return;
    this.#sources = sources;
    this.t = translator(this.#english, locale, this.#messages);
    this.#host.requestUpdate();
  };
}
