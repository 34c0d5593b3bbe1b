import type { ReactiveElement } from 'lit';
import { moveByKey, plainKey } from '../../dom/grid-keys.js';
import { distance, type Point } from '../../dom/travel.js';

const movesCursor = (event: KeyboardEvent): boolean =>
  !!moveByKey(event, { row: 0, column: 0 }, 1, 1) || plainKey(event) === 'j';

/** Knows where a mouse or a pen hovers over its host, and whether the player aims with it. */
export class PointerAim {
  /** In the window. */
  point?: Point;
  /** Keys have moved the board's cursor since the pointer last moved. */
  isParked = false;

  constructor(host: ReactiveElement) {
    const follow = ({ pointerType, x, y }: PointerEvent): void => {
      // A browser also reports a pointer that stands still while the page moves under it.
      if (!this.point || distance(this.point, { x, y })) this.isParked = false;
      this.point = pointerType === 'touch' ? undefined : { x, y };
    };
    for (const type of ['pointerenter', 'pointermove', 'pointerdown'] as const)
      host.addEventListener(type, follow, true);
    host.addEventListener('pointerleave', () => (this.point = undefined));
    host.addEventListener('keydown', (event) => (this.isParked ||= movesCursor(event)), true);
  }
}
