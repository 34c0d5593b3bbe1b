import type { Square } from '../../model/board/grid.js';
import type { BoardView, Mark } from '../mines/board/squares.js';

/** In a game, `!` is a wrong flag and `*` an explosion. In a position they are a tick and a mine, but a `!` of the `layout` is an open square. */
export function positionView(
  position: readonly string[],
  marks: ReadonlyMap<Square, Mark> = new Map(),
  layout?: readonly string[],
): Pick<BoardView, 'seen' | 'marks'> {
  const rows = position.map((row, at) =>
    row.replace(/!/g, (tick, column) => (layout?.[at][column] === '!' ? '-' : tick)),
  );
  const ticks = [...rows.join('').matchAll(/!/g)].map(({ index }) => [index, 'ticked'] as const);
  return {
    seen: rows.map((row) => row.replaceAll('!', '.').replaceAll('*', 'X')),
    marks: new Map<Square, Mark>([...ticks, ...marks]),
  };
}
