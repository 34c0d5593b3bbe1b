import { readLink } from '../formats/link.js';
import { calendarDate, checkOptions, textOf } from '../input.js';
import { AttributeReader } from '../play/attribute-reader.js';
import { LONGEST_SHOWN_SIDE } from './layout.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';
import { challengeSetup } from './special-boards.js';

/** The host's attributes that shape a board. */
export interface Configuration extends BoardOptions {
  daily?: boolean;
  date?: string;
  challenge?: string;
}

/** `mines` follows the size, which sets its range. */
const NAMES = [
  'level',
  'rows',
  'columns',
  'mines',
  'game',
  'lives',
  'start',
  'layout',
  'position',
  'daily',
  'date',
  'challenge',
] as const;

export const checkShown = (options: BoardOptions): Setup => checkSetup(options, LONGEST_SHOWN_SIDE);

/** The text after the `#` of a shared link, or rows of `.` and `X`. */
export type GivenBoard = { challenge: string } | { layout: string | readonly string[] };

export function givenBoard(given: GivenBoard): Setup {
  const { challenge, layout = '' } = checkOptions(given) as Configuration;
  return challenge ? challengeSetup(readLink(textOf(challenge))) : checkShown({ layout });
}

function checkAttribute(name: keyof Configuration, value: unknown, clean: Configuration): unknown {
  if (name === 'daily') return true;
  if (name === 'date') return value === '' ? undefined : calendarDate(name, value);
  if (name === 'position' && value === '') return undefined;
  if (name !== 'challenge') return checkShown({ ...clean, [name]: value })[name];
  return value && readLink(textOf(value)) ? textOf(value) : undefined;
}

export function boardAttributes(): AttributeReader<Configuration> {
  return new AttributeReader<Configuration>(NAMES, checkAttribute);
}
