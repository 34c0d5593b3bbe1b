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

/** To a whole percent, but never so that a risk looks like a certainty. */
export function roundedChance(chance?: number): number | undefined {
  return chance && chance < 1 ? Math.min(99, Math.round(chance * 100) || 1) / 100 : chance;
}

export function chanceText(t: Translator, chance: number): string {
  return t.percent(roundedChance(chance)!);
}
