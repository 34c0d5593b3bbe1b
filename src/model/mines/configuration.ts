import { readLink } from './link.js';
import { calendarDate, checkOptions, textOf } from '../input.js';
import { AttributeReader } from '../play/attribute-reader.js';
import { finish, resultOrRefusal, type Work } from '../work.js';
import { tryGrade } from './deal.js';
import { LONGEST_SHOWN_SIDE } from '../board/layout.js';
import type { Logic } from '../board/rules.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';

/** The host's attributes that shape a board. */
export interface Configuration extends BoardOptions {
  daily?: boolean;
  date?: string;
  challenge?: string;
}

/** Each is checked with those before it: `mines` with the size, `logic` with the start. */
const NAMES = [
  'level',
  'rows',
  'columns',
  'mines',
  'game',
  'lives',
  'start',
  'logic',
  'guesses',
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
  return challenge ? readLink(challenge) : checkShown({ layout });
}

function checkAttribute(name: keyof Configuration, value: unknown, clean: Configuration): unknown {
  if (name === 'daily') return true;
  if (name === 'date') return value === '' ? undefined : calendarDate(name, value);
  if (name === 'position' && value === '') return undefined;
  if (name === 'challenge') return value && readLink(value) ? textOf(value) : undefined;
  return checkShown({ ...clean, [name]: value })[name];
}

/** A host's custom size must reach its grade. */
export function boardAttributes(): AttributeReader<Configuration> {
  return new AttributeReader<Configuration>(NAMES, (name, value, clean) => {
    if (name === 'logic') finish(tryGrade(checkShown({ ...clean, logic: value as Logic })));
    return checkAttribute(name, value, clean);
  });
}

/** The good values of a stored choice. Its size was tried when the player chose it. */
export function storedOptions(board: object): BoardOptions {
  return new AttributeReader<Configuration>(NAMES, checkAttribute).read(board).configuration;
}

/** The long work in reading these attributes. Once it is done, they are read at once. */
export function* studyAttributes(host: { [Name in keyof BoardOptions]?: unknown }): Work<void> {
  const { level, rows, columns, mines, start, logic } = host;
  if (!logic) return;
  const options = storedOptions({ level, rows, columns, mines, start, logic });
  yield* resultOrRefusal(tryGrade(checkShown(options)));
}
