import type { Position } from '../../model/position.js';

const PAGE_ROWS = 5;

/** Where a key of the ARIA grid pattern leads. Undefined for any other key. */
export function moveByKey(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  { row, column }: Position,
  rows: number,
  columns: number,
): Position | undefined {
  const toCorner = ctrlKey || metaKey ? rows : 0;
  const steps: Record<string, [number, number]> = {
    Home: [-toCorner, -columns],
    End: [toCorner, columns],
    ...(!toCorner && {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-PAGE_ROWS, 0],
      PageDown: [PAGE_ROWS, 0],
    }),
  };
  if (altKey || !steps[key]) return undefined;
  const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
  return {
    row: within(row + steps[key][0], rows),
    column: within(column + steps[key][1], columns),
  };
}

/** A key in lower case, by its place on a keyboard with no Latin letters; none with a modifier. */
export function plainKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey || altKey) return '';
  if (/^[؟？]$/.test(key)) return '?';
  return (/^[ -~]/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** Marks a key as ours, so that neither the browser nor the page acts on it. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
