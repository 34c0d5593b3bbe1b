import type { Translator } from '../common/messages.js';
import type { MinesKey, MinesTranslator } from './types.js';

const SYMBOL_KEYS: Record<string, MinesKey> = {
  '.': 'covered',
  F: 'flagged',
  '0': 'empty',
  X: 'mine',
  '*': 'exploded',
  '!': 'wrongFlag',
};

export function symbolName(t: MinesTranslator, symbol: string): string {
  return SYMBOL_KEYS[symbol] ? t(SYMBOL_KEYS[symbol]) : symbol;
}

/** Rounding must not make a risk look like a certainty. */
export function chanceText(t: Translator, chance: number): string {
  return t.percent(chance % 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);
}
