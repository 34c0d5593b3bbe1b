import type { Square } from '../../../model/board/grid.js';
import type { BoardView, Squares } from './squares.js';

/** Each moving square is a layer, and more would stall a slow phone. */
const MOST_MOVING = 150;

/**
 * Shows what a move did, by giving squares and the wave a `motion` attribute for the styles to
 * animate. `waveAt` brings the wave to a square.
 */
export function startMotion(
  { grid, cells }: Squares,
  { seen, uncovered, isCleared }: BoardView,
  from: Square,
  changed: Square[],
  waveAt: (square: Square) => Element,
): void {
  const symbols = seen.join('');
  const all = (pattern: RegExp, board = seen): Square[] =>
    [...board.join('').matchAll(pattern)].map(({ index }) => index);
  const spread = (motion: string, squares: Square[]): void => {
    if (squares.length > MOST_MOVING) return;
    const start = grid.position(from);
    for (const square of squares) {
      const { row, column } = grid.position(square);
      const far = Math.hypot(row - start.row, column - start.column);
      // It reaches a square after one `--pace` for each square that it has come.
      cells[square].style.setProperty(
        '--motion',
        `${motion} calc(var(--pace) * 12) calc(var(--pace) * ${far})`,
      );
      cells[square].setAttribute('motion', motion);
    }
  };
  const hit = changed.find((square) => symbols[square] === '*');
  if (hit !== undefined) {
    waveAt(hit).setAttribute('motion', 'blast');
    spread('surface', all(/X/g, uncovered));
  } else if (isCleared) {
    waveAt(from).setAttribute('motion', 'swell');
    spread('bob', all(/[.F]/g));
  } else if (symbols[from] === 'F') spread('drop', changed);
  else if (changed.length > 1) spread('ebb', changed);
}

export function endMotion({ target }: Event): void {
  (target as Element).closest('[motion]')?.removeAttribute('motion');
}
