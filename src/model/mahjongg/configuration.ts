import { gameNumber } from '../input.js';
import { AttributeReader } from '../play/attribute-reader.js';

/** The host's attributes that choose a deal. */
export interface Configuration {
  game?: number;
}

export function dealAttributes(): AttributeReader<Configuration> {
  return new AttributeReader<Configuration>(['game'], (_, value) => gameNumber(value));
}
