import { fill, type Refusal, type Values } from '../model/refusal.js';
import { COMMON_TEXT } from './common.js';
import { phrasesIn } from './messages.js';
import type { Phrase, Phrases } from './phrase.js';
import { registry } from './registry.js';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ps', 'ur', 'yi'];

export type CommonKey = keyof typeof COMMON_TEXT;

/** Gives the text of a key in one language. A new language makes a new translator. */
export interface Translator<Key extends string = never> {
  (key: Key | CommonKey, values?: Values): string;
  /** The language of the text. */
  language: string;
  /** The tag for dates and numbers, with its region where the page gives one. */
  locale: string;
  direction: 'ltr' | 'rtl';
  refusal(refusal: Refusal): string;
  percent(share: number): string;
  /** A short date, from milliseconds since 1970. */
  date(time: number): string;
}

/** The squares and the clock are in the digits 0 to 9, and the daily boards go by Gregorian dates. */
function localeOf(tag: string): string {
  // English is not asked about, because Intl is slow to start.
  if (/^en(-\w\w)?$/.test(tag)) return tag;
  const ours = { calendar: 'gregory', numberingSystem: 'latn' };
  const { calendar, numberingSystem } = new Intl.DateTimeFormat(tag).resolvedOptions();
  const isOurs = calendar === ours.calendar && numberingSystem === ours.numberingSystem;
  return isOurs ? tag : String(new Intl.Locale(tag, ours));
}

export function translator<Key extends string>(
  english: Phrases,
  tag: string,
  messages?: Phrases,
): Translator<Key> {
  const locale = localeOf(tag);
  const language = locale.split('-')[0];
  const phrases = {
    ...COMMON_TEXT,
    ...english,
    ...phrasesIn(registry.locales[language]),
    ...messages,
  } as Phrases;
  let plurals: Intl.PluralRules | undefined;
  let percents: Intl.NumberFormat | undefined;
  let dates: Intl.DateTimeFormat | undefined;
  const say = (phrase: Phrase, values?: Values): string => {
    if (typeof phrase === 'string') return values ? fill(phrase, values) : phrase;
    plurals ??= new Intl.PluralRules(locale);
    return fill(phrase[plurals.select(Number(values?.count))] ?? phrase.other, values);
  };
  return Object.assign((key: string, values?: Values) => say(phrases[key], values), {
    language,
    locale,
    direction: RIGHT_TO_LEFT.includes(language) ? ('rtl' as const) : ('ltr' as const),
    refusal: ({ key, values, message }: Refusal) =>
      phrases[key] ? say(phrases[key], values) : message,
    date: (time: number) =>
      (dates ??= new Intl.DateTimeFormat(locale, { dateStyle: 'short' })).format(time),
    percent: (share: number) =>
      (percents ??= new Intl.NumberFormat(locale, { style: 'percent' })).format(share),
  });
}
