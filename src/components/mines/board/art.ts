import explosion from '../../../../styles/art/explosion.svg';
import flag from '../../../../styles/art/flag.svg';
import mine from '../../../../styles/art/mine.svg';
import wrongFlag from '../../../../styles/art/wrong-flag.svg';
import { artOf } from '../../dom/art.js';

const PICTURES: Record<string, string> = { F: flag, X: mine, '*': explosion, '!': wrongFlag };

/** A new copy of the picture for a symbol, if it has one. */
export const pictureOf = (symbol: string): Node | undefined =>
  PICTURES[symbol] ? artOf(PICTURES[symbol]) : undefined;
