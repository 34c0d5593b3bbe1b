import { checkLength } from '../model/input.js';
import { quote, refusals } from '../model/refusal.js';
import { isFields } from '../model/storage/fields.js';
import { COMMON_TEXT } from './common.js';
import type { Phrase, Phrases } from './phrase.js';

export const MESSAGE_PROBLEMS = {
  messagesType: 'messages must be an object of texts, not {value}.',
  messageText: 'The message {name} must be a text, not {value}.',
};
const refuse = refusals(MESSAGE_PROBLEMS);

const MOST_MESSAGES = 10_000;
const LONGEST_MESSAGE = 2000;

const formsOf = (value: unknown): unknown[] =>
  isFields(value) && 'other' in value ? Object.values(value) : [value];

function isPhrase(value: unknown): value is Phrase {
  return formsOf(value).every((form) => typeof form === 'string');
}

/** The entries that are texts. A site's own language file may hold anything. */
export function phrasesIn(entries: object = {}): Phrases {
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => isPhrase(value)));
}

/** A host's own words. A key that the game does not know is ignored, whatever it holds. */
export function checkMessages(given: unknown, english: Phrases): Phrases {
  if (!isFields(given)) throw refuse('messagesType', { value: quote(given) });
  checkLength('messages', Object.keys(given), MOST_MESSAGES);
  for (const [key, value] of Object.entries(given)) {
    const isKnown = Object.hasOwn(english, key) || Object.hasOwn(COMMON_TEXT, key);
    if (!isKnown || value === undefined) continue;
    if (!isPhrase(value)) throw refuse('messageText', { name: quote(key), value: quote(value) });
    for (const form of formsOf(value)) checkLength(quote(key), form as string, LONGEST_MESSAGE);
  }
  return phrasesIn(given);
}
