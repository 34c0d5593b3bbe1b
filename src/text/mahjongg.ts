import type { Phrases } from './phrase.js';

/** The English text of Mahjongg. */
export const MAHJONGG_TEXT = {
  mahjongg: 'Mahjongg',
  shuffle: 'Shuffle',
  tiles: 'Tiles',
  suitB: 'Bamboo {rank}',
  suitD: 'Dots {rank}',
  suitC: 'Characters {rank}',
  free: 'free',
  blocked: 'blocked',
  selected: '{tile} selected',
  cleared: 'Selection cleared',
  tilesLeft: { one: '{count} tile left', other: '{count} tiles left' },
  tipPair: 'Take two equal tiles from the ends of rows.',
  tipBlocked: 'That tile is not at the end of its row.',
  hintPair: 'Take the two marked tiles.',
  unwinnable: 'This game can no longer be won. Undo or shuffle.',
  deadEnd: 'No pair is left. Undo or shuffle to go on.',
  helpDeals: 'Clear the board to win. Every deal can be won.',
  helpAssisted: 'A time is marked as assisted after Hint, Undo or Shuffle.',
  keySelect: 'Select a tile',
  keyFree: 'Read out the free tiles',
  keyNextFree: 'Jump to the next free tile',
} as const satisfies Phrases;
