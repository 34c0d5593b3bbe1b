import { calendarDate, gameNumber, textOf } from '../input.js';
import { AttributeReader } from '../play/attribute-reader.js';
import { checkLayout } from './picture.js';
import type { DealOptions } from './setup.js';
import { readDealLink } from './link.js';

/** The host's attributes that choose a deal. */
export interface Configuration extends DealOptions {
  daily?: boolean;
}

function checkAttribute(name: keyof Configuration, value: unknown): unknown {
  if (name === 'game') return gameNumber(value);
  if (name === 'daily') return true;
  if (value === '') return undefined;
  if (name === 'challenge') return readDealLink(value) && textOf(value);
  return name === 'date' ? calendarDate(name, value) : checkLayout(value);
}

export function dealAttributes(): AttributeReader<Configuration> {
  return new AttributeReader<Configuration>(
    ['game', 'layout', 'daily', 'date', 'challenge'],
    checkAttribute,
  );
}
