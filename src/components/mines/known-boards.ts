import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { packLayout } from '../../model/mines/packed-layout.js';

/** The boards whose mines were shown, or that were played with help, since the page was opened. */
const known = new Set<string>();

const keyOf = ({ setup }: Minesweeper): string => setup.columns + packLayout(setup.layout ?? []);

export function noteKnown(game: Minesweeper): void {
  if (game.setup.layout) known.add(keyOf(game));
}

export function isKnown(game: Minesweeper): boolean {
  return known.size > 0 && known.has(keyOf(game));
}
