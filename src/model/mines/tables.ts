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

/** Undefined for a name that is not ours, as an imported file may hold. */
export function kindOf(table: string): TableKind | undefined {
  if (!/^(numbered|layout|easy|daily)(\/\d+){3}\/(fixed|safe|no-guess)\/\d$/.test(table)) return;
  const [origin, rows, columns, mines, start, lives] = table.split('/');
  const size = { rows: +rows, columns: +columns, mines: +mines };
  return { origin: origin as Origin, ...size, start: start as Start, lives: +lives };
}
