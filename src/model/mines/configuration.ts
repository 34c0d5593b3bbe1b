import { readLink } from '../formats/link.js';
import { textOf } from '../input.js';
import { AttributeReader } from '../play/attribute-reader.js';
import { LONGEST_SHOWN_SIDE } from './layout.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';

/** The host's attributes that shape a board. */
export interface Configuration extends BoardOptions {
  daily?: boolean;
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
  'daily',
  'challenge',
] as const;

export const checkShown = (options: BoardOptions): Setup => checkSetup(options, LONGEST_SHOWN_SIDE);

function checkAttribute(name: keyof Configuration, value: unknown, clean: Configuration): unknown {
  if (name === 'daily') return true;
  if (name !== 'challenge') return checkShown({ ...clean, [name]: value })[name];
  return value && readLink(textOf(value)) ? textOf(value) : undefined;
}

export function boardAttributes(): AttributeReader<Configuration> {
  return new AttributeReader<Configuration>(NAMES, checkAttribute);
}
