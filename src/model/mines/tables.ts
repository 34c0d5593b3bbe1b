import type { Size } from '../board/levels.js';
import { areExtended, type Rules } from '../board/rules.js';
import type { Origin } from './setup.js';

/** What sets one table of scores apart from another. */
export interface TableKind extends Size, Rules {
  origin: Origin;
  lives: number;
}

const TABLE =
  /^(numbered|layout|easy|daily)(\/\d+){3}\/(fixed|safe|no-guess|safe-square)\/\d(\/(any|easy|medium|hard)\/(luck|fair))?$/;

export function tableOf(kind: TableKind): string {
  const { origin, rows, columns, mines, start, lives, logic, guesses } = kind;
  const extension = areExtended(kind) ? [logic, guesses] : [];
  return [origin, rows, columns, mines, start, lives, ...extension].join('/');
}

/** Undefined for a name that is not ours, as an imported file may hold. */
export function kindOf(table: string): TableKind | undefined {
  if (!TABLE.test(table)) return;
  const [origin, rows, columns, mines, start, lives, logic = 'any', guesses = 'luck'] =
    table.split('/');
  const size = { rows: +rows, columns: +columns, mines: +mines };
  return { origin, ...size, start, logic, guesses, lives: +lives } as TableKind;
}
