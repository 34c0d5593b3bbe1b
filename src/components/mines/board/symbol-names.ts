import type { BoardKey, BoardTranslator } from '../types.js';

const SYMBOL_KEYS: Record<string, BoardKey> = {
  '.': 'covered',
  F: 'flagged',
  '?': 'questioned',
  x: 'perhapsMine',
  o: 'perhapsSafe',
  '-': 'blank',
  '0': 'empty',
  X: 'mine',
  '*': 'exploded',
  '!': 'wrongFlag',
};

export function symbolName(t: BoardTranslator, symbol: string): string {
  return SYMBOL_KEYS[symbol] ? t(SYMBOL_KEYS[symbol]) : symbol;
}
