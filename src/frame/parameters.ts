import { keyword } from '../model/input.js';
import { orRefusal, quote, Refusal, refusals } from '../model/refusal.js';
import { digest } from '../model/storage/digest.js';
import { TAGS, type Tag } from './elements.js';
import { plainName, type Query } from './query.js';
import { looksMeant } from './slips.js';
import { en } from './text.js';

const refuse = refusals(en);

const OWN = ['element', 'lang', 'accent', 'origin'];
const SWITCHES = ['daily', 'readonly', 'chances'];
const ADDRESSES = ['share-url', 'puzzle-url'];
/** No brackets inside brackets, so that a colour cannot hold a `url()`. */
const PLAIN_COLOUR = /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([^()]*\))$/i;

function isOn(name: string, value: string): boolean {
  if (/^(|1|yes|on)$/i.test(value) || plainName(value) === name) return true;
  return !/^(0|no|off)$/i.test(value) && keyword(name, value, ['true', 'false']) === 'true';
}

function webAddress(name: string, value: string, base?: string): URL {
  // Not `URL.canParse`: this runs before a browser that is too old is told so.
  try {
    const address = new URL(value, base);
    if (/^https?:$/.test(address.protocol)) return address;
  } catch {
    // It is refused below.
  }
  throw refuse('notWebAddress', { name, value: quote(value) });
}

function colour(value: string): string {
  const typed = /^([\da-f]{3}){1,2}$/i.test(value) ? `#${value}` : value;
  // Inside color-mix, words such as `inherit` are no colour.
  const isColour = CSS.supports('color', `color-mix(in srgb, ${typed}, red)`);
  if (isColour && PLAIN_COLOUR.test(typed)) return typed;
  throw refuse('notColour', { value: quote(value) });
}

function languageTag(value: string): string {
  const [tag] = /^[a-z]{2,3}(-[a-z]{2})?\b/.exec(value.toLowerCase().replace('_', '-')) ?? [];
  if (tag) return tag;
  throw refuse('noLanguage', { value: quote(value) });
}

/** What a frame's query asks for. A bad value is listed in `problems`, and its default applies. */
export class Parameters {
  readonly problems: Refusal[] = [];
  readonly tag: Tag;
  readonly lang: string;
  readonly accent?: string;
  /** Of the parent that may hear events. */
  readonly origin?: string;
  #query: Query;

  constructor(query: Query) {
    this.#query = query;
    this.tag = this.#own('element', (value) => keyword('element', value, TAGS)) ?? 'mines-game';
    this.lang = this.#own('lang', languageTag) ?? 'en';
    this.accent = this.#own('accent', colour);
    this.origin = this.#own('origin', (value) => webAddress('origin', value).origin);
  }

  /** The attributes for an element that has the `known` ones, in the frame at the address `frame`. */
  attributes(known: readonly string[], frame: string): Map<string, string> {
    const attributes = new Map<string, string>();
    for (const [given, value] of this.#query) {
      if (OWN.includes(given)) continue;
      this.#attempt(() => {
        const name = known.find((each) => plainName(each) === plainName(given));
        if (!name && !looksMeant(given, [...known, ...OWN])) return;
        if (!name) throw refuse('unknownParameter', { name: quote(given), element: this.tag });
        if (SWITCHES.includes(name)) return isOn(name, value) && attributes.set(name, '');
        if (!value) return;
        attributes.set(
          name,
          ADDRESSES.includes(name) ? webAddress(name, value, frame).href : value,
        );
      });
    }
    const defaults = {
      'save-key': this.#saveKey(attributes, frame),
      'share-url': new URL(
        this.tag === 'mahjongg-game' ? 'index.html#mahjongg' : 'index.html',
        frame,
      ).href,
    };
    for (const [name, value] of Object.entries(defaults)) {
      if (known.includes(name) && !attributes.has(name)) attributes.set(name, value);
    }
    return attributes;
  }

  /** Every frame has the same path, so its game is named by what it asks for. */
  #saveKey(attributes: Map<string, string>, frame: string): string {
    const asked = [new URL(frame).pathname, this.lang, this.accent, [...attributes].sort()];
    return `frame ${digest(JSON.stringify(asked))}`;
  }

  #own<Value>(name: string, read: (value: string) => Value): Value | undefined {
    const value = this.#query.get(name);
    return value ? this.#attempt(() => read(value)) : undefined;
  }

  #attempt<Value>(read: () => Value): Value | undefined {
    const value = orRefusal(read);
    if (!(value instanceof Refusal)) return value;
    this.problems.push(value);
    return undefined;
  }
}
