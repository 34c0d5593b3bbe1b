import type { ButtonCode, PointerSample } from '../../mines/recording.js';
import { SQUARE_PIXELS, type MouseInput } from './source.js';

const LETTERS: Partial<Record<number, 'l' | 'r' | 'm'>> = { 1: 'l', 2: 'r', 4: 'm' };

/** The event that the buttons alone tell of. */
export function impliedCode(before: number, after: number): ButtonCode | 'mv' {
  const letter = LETTERS[before ^ after];
  return letter ? `${letter}${after > before ? 'c' : 'r'}` : 'mv';
}

/** The mouse events that leave this trail. */
export function eventsOf(trail: readonly PointerSample[]): MouseInput[] {
  return trail.flatMap(({ x, y, ms, buttons, code }, at) => {
    const place = { ms, x: Math.floor(x * SQUARE_PIXELS), y: Math.floor(y * SQUARE_PIXELS) };
    const event = code ?? impliedCode(trail[at - 1]?.buttons ?? 0, buttons);
    const codes = event === 'rq' ? (['mt', 'rc', 'mt'] as const) : [event];
    return codes.map((each) => ({ code: each, ...place }));
  });
}
