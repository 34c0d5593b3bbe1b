import type { Square } from '../../model/board/grid.js';
import type { BoardView, Mark } from '../mines/board/squares.js';

/** In a game, `!` is a wrong flag and `*` an explosion. In a position they are a tick and a mine. */
export function positionView(
  position: readonly string[],
  marks: ReadonlyMap<Square, Mark> = new Map(),
): Pick<BoardView, 'seen' | 'marks'> {
  const ticks = [...position.join('').matchAll(/!/g)].map(
    ({ index }) => [index, 'ticked'] as const,
  );
  return {
    seen: position.map((row) => row.replaceAll('!', '.').replaceAll('*', 'X')),
    marks: new Map<Square, Mark>([...ticks, ...marks]),
  };
}
