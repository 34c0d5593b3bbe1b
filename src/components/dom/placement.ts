/** The squares that a result or a hint should leave in sight. */
export interface Obstacles {
  board: Element;
  marks: Element[];
  /** The square that it speaks of. */
  vital?: Element;
}

/** How much of them `cover` hides. The vital one counts for more than all the others. */
export function hiddenBy(cover: Element, { marks, vital }: Obstacles): number {
  const box = cover.getBoundingClientRect();
  const isHidden = (square: Element): boolean => {
    const { top, bottom, left, right } = square.getBoundingClientRect();
    return top < box.bottom && bottom > box.top && left < box.right && right > box.left;
  };
  return vital && isHidden(vital) ? Infinity : marks.filter(isHidden).length;
}

/**
 * Pans a board that is too large for the room above the result. The mine wins over the verdict's
 * square if closing the result would show both. A square further away would never be found.
 */
export function panToLoss({ board, marks, vital: mine }: Obstacles): void {
  if (!mine) return;
  const verdict = marks.at(-1) ?? mine;
  const [a, b, stage] = [mine, verdict, board].map((each) => each.getBoundingClientRect());
  const isNear = Math.abs(a.x - b.x) < stage.width && Math.abs(a.y - b.y) < 2 * stage.height;
  for (const square of isNear ? [verdict, mine] : [verdict])
    square.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
