import type { Pointer } from '../../../model/mines/recording.js';
import type { Turning } from './turning.js';

/**
 * Tells where a pointer is on the board that `grid` shows, however that is turned, zoomed or panned.
 * It hears a press before the listeners that act on it.
 */
export function followPointer(
  grid: HTMLElement,
  turning: () => Turning,
  tell: (pointer: Pointer) => void,
): void {
  let place: Pick<Pointer, 'x' | 'y'> | undefined;
  const hear = ({ type, pointerType, x, y, buttons }: PointerEvent): void => {
    // A finger that moves is panning or pinching.
    if (type === 'pointermove' && pointerType === 'touch') return;
    const { left, top, width, height } = grid.getBoundingClientRect();
    if (!width || !height) return;
    const { rows, columns, isTurned } = turning();
    const [across, down] = [((x - left) / width) * columns, ((y - top) / height) * rows];
    place = isTurned ? { x: down, y: columns - across } : { x: across, y: down };
    tell({ ...place, buttons });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    grid.addEventListener(type, hear, true);
  // This event has no place of its own.
  grid.addEventListener('pointercancel', () => place && tell({ ...place, buttons: 0 }), true);
}
