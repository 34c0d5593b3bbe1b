import type { Size, Start } from './levels.js';
import type { Origin } from './setup.js';

/** What sets one table of scores apart from another. */
export interface TableKind extends Size {
  origin: Origin;
  start: Start;
  lives: number;
}

export function tableOf({ origin, rows, columns, mines, start, lives }: TableKind): string {
  return [origin, rows, columns, mines, start, lives].join('/');
}

export function kindOf(table: string): TableKind {
  const [origin, rows, columns, mines, start, lives] = table.split('/');
  const size = { rows: +rows, columns: +columns, mines: +mines };
  return { origin: origin as Origin, ...size, start: start as Start, lives: +lives };
}
