import { RIDDLE_LEVELS } from '../../model/puzzle/riddle.js';
import type { Shelf } from './riddle-book.js';

export const RIDDLES_ADDRESS = '#riddles';
export const shelfAddress = (shelf: Shelf): string => `${RIDDLES_ADDRESS}/${shelf}`;

/** What an address names: the menu if that is unknown, and nothing if it is not the riddles'. */
export function shelfAt(address: string): Shelf | 'menu' | undefined {
  const [view, name] = address.split('?', 1)[0].toLowerCase().split('/');
  if (view !== RIDDLES_ADDRESS) return undefined;
  if (name === 'daily') return name;
  return RIDDLE_LEVELS[+name - 1] ? +name : 'menu';
}
