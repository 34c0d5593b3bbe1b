/** On the screen. Each has the steps down and across that lead to it. */
const CORNERS = [
  ['nw ', -1, -1],
  ['ne ', -1, 1],
  ['se ', 1, 1],
  ['sw ', 1, -1],
] as const;

const isPaper = (symbol: string): boolean => symbol === '-' || (symbol >= '0' && symbol <= '8');

/**
 * Where water meets paper at a square: its round corners, and `s` where the thickness of its water
 * shows. A space follows each.
 */
export function coastAt(
  seen: readonly string[],
  row: number,
  column: number,
  isTurned?: boolean,
): string {
  const isOpen = isPaper(seen[row][column]);
  const differs = (down: number, across: number): boolean => {
    const near = isTurned
      ? seen[row - across]?.[column + down]
      : seen[row + down]?.[column + across];
    return !!near && isPaper(near) !== isOpen;
  };
  let coast = !isOpen && differs(1, 0) ? 's ' : '';
  for (const [corner, down, across] of CORNERS) {
    // Where two waters touch at a corner, they part and the paper runs through.
    if (differs(down, 0) && differs(0, across) && (!isOpen || differs(down, across)))
      coast += corner;
  }
  return coast;
}
