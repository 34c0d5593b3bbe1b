import type { Layout } from '../../model/mines/layout.js';
import { packLayout } from '../../model/mines/packed-layout.js';
import type { MinesShell } from './types.js';

/** The boards whose mines were shown, or that were played with help, since the page was opened. */
const known = new Set<string>();

const keyOf = (layout: Layout): string => layout[0].length + packLayout(layout);

export function noteKnown(layout?: Layout): void {
  if (layout) known.add(keyOf(layout));
}

export function isKnown(layout?: Layout): boolean {
  return !!layout && known.size > 0 && known.has(keyOf(layout));
}

/** Marks the game in play, and so its board, as played with help. */
export function assist({ game, ledger }: MinesShell): void {
  game.assisted = true;
  noteKnown(game.setup.layout);
  ledger.saveSoon();
}
