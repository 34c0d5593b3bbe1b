import type { ReactiveController, ReactiveElement } from 'lit';
import { fill, type Refusal, type Values } from '../../model/refusal.js';
import { COMMON_TEXT } from '../../text/common.js';
import type { Phrase, Phrases } from '../../text/phrase.js';
import { ancestors } from './ancestors.js';
import { registry } from './registry.js';

export type CommonKey = keyof typeof COMMON_TEXT;

/** Gives the text of a key in one language. A new language makes a new translator. */
export interface Translator<Key extends string = never> {
  (key: Key | CommonKey, values?: Values): string;
  /** The language of the text. */
  language: string;
  /** The tag for dates and numbers, with its region where the page gives one. */
  locale: string;
  refusal(refusal: Refusal): string;
  percent(share: number): string;
}

export function translator<Key extends string>(english: Phrases, locale: string): Translator<Key> {
  const language = locale.split('-')[0];
  const phrases = { ...COMMON_TEXT, ...english, ...registry.locales[language] } as Phrases;
  let plurals: Intl.PluralRules | undefined;
  let percents: Intl.NumberFormat | undefined;
  const say = (phrase: Phrase, values?: Values): string => {
    if (typeof phrase === 'string') return values ? fill(phrase, values) : phrase;
    plurals ??= new Intl.PluralRules(locale);
    return fill(phrase[plurals.select(values!.count as number)] ?? phrase.other, values);
  };
  // The build puts the English in place of most keys, so a key with no entry stands for itself.
  return Object.assign((key: string, values?: Values) => say(phrases[key] ?? key, values), {
    language,
    locale,
    refusal: ({ key, values, message }: Refusal) =>
      phrases[key] ? say(phrases[key], values) : message,
    percent: (share: number) =>
      (percents ??= new Intl.NumberFormat(locale, { style: 'percent' })).format(share),
  });
}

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
export class Messages<Key extends string> implements ReactiveController {
  t: Translator<Key>;

  #host: ReactiveElement;
  #english: Phrases;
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

  #follow = (): void => {
    const locale = localeOf(this.#host);
    if (locale === this.t.locale) return;
    this.t = translator(this.#english, locale);
    this.#host.requestUpdate();
  };
}
