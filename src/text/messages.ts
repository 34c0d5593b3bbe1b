import { quote, refusals } from '../model/refusal.js';
import { isFields } from '../model/storage/fields.js';
import { COMMON_TEXT } from './common.js';
import type { Phrase, Phrases } from './phrase.js';

export const MESSAGE_PROBLEMS = {
  messagesType: 'messages must be an object of texts, not {value}.',
  messageText: 'The message {name} must be a text, not {value}.',
};
const refuse = refusals(MESSAGE_PROBLEMS);

function isPhrase(value: unknown): value is Phrase {
  const forms = isFields(value) && 'other' in value ? Object.values(value) : [value];
  return forms.every((form) => typeof form === 'string');
}

/** The entries that are texts. A site's own language file may hold anything. */
export function phrasesIn(entries: object = {}): Phrases {
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => isPhrase(value)));
}

/** A host's own words. A key that the game does not know is ignored, whatever it holds. */
export function checkMessages(given: unknown, english: Phrases): Phrases {
  if (!isFields(given)) throw refuse('messagesType', { value: quote(given) });
  for (const [key, value] of Object.entries(given)) {
    const isKnown = Object.hasOwn(english, key) || Object.hasOwn(COMMON_TEXT, key);
    if (isKnown && value !== undefined && !isPhrase(value)) {
      throw refuse('messageText', { name: quote(key), value: quote(value) });
    }
  }
  return phrasesIn(given);
}
