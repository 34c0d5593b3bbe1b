import { LEAST_ZOOM, MOST_ZOOM } from '../../model/zoom.js';
import { distance, isPinch, type Travel } from './travel.js';

/** What a press of a zoom button does. */
export const ZOOM_STEP = 1.25;
/** A notch of the wheel, about 100 px, zooms by a fifth. */
const ZOOM_PER_WHEEL_PX = 0.002;
const EDGES = ['top', 'right', 'bottom', 'left'];
/** A board that overflows its box by no more than this is not cut off. */
const ROUNDING_PX = 2;

/** Pans and zooms a board in its box, and marks the edges at which it is cut off. */
export class Viewport {
  readonly box: HTMLElement;
  zoom = 1;

  #edges: HTMLElement;
  #onZoom?: (zoom: number) => void;
  #leastWidth?: () => number;
  /** The fingers on the board, by their identifiers. */
  #fingers = new Map<number, Travel>();
  #isPinching = false;
  /** A pinch that begins zoomed in stops where the board fits. It takes another to go further. */
  #pinchFloor = 0;
  #observer = new ResizeObserver(() => this.#markEdges());

  /** Without a `leastWidth`, in pixels, a board that fits its box gets no smaller. */
  constructor(
    box: HTMLElement,
    edges: HTMLElement,
    onZoom?: (zoom: number) => void,
    leastWidth?: () => number,
  ) {
    this.#leastWidth = leastWidth;
    this.#onZoom = onZoom;
    this.#edges = edges;
    this.box = box;
    const active = { passive: false };
    box.addEventListener('scroll', () => this.#markEdges());
    box.addEventListener('wheel', this.#onWheel, active);
    box.addEventListener('touchstart', this.#onTouch, active);
    box.addEventListener('touchmove', this.#onTouch, active);
  }

  connect(): void {
    this.#observer.observe(this.box);
    this.#observer.observe(this.box.firstElementChild!);
  }

  disconnect(): void {
    this.#observer.disconnect();
  }

  /** Zooms about a point of the window; about the middle of the box without one. */
  zoomBy(factor: number, x?: number, y?: number): void {
    const box = this.box;
    const board = box.firstElementChild!;
    const frame = box.getBoundingClientRect();
    x ??= frame.x + frame.width / 2;
    y ??= frame.y + frame.height / 2;
    const before = board.getBoundingClientRect();
    const zoom = Math.min(MOST_ZOOM, Math.max(this.#leastZoom(frame, before), this.zoom * factor));
    // On its way past, the zoom stops where the board just fits.
    const justPasses = (zoom - 1) * (this.zoom - 1) < 0 && Math.abs(zoom - 1) < 0.25;
    this.setZoom(justPasses ? 1 : +zoom.toFixed(9));
    this.#onZoom?.(this.zoom);
    const after = board.getBoundingClientRect();
    const grown = after.width / before.width;
    box.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  /** Zooming out stops at the least width, once the board fits. A smaller stored zoom stays. */
  #leastZoom(frame: DOMRect, board: DOMRect): number {
    const fit = this.zoom * Math.min(frame.width / board.width, frame.height / board.height);
    const narrowest = (this.zoom * (this.#leastWidth?.() ?? Infinity)) / board.width;
    const least = Math.min(narrowest, fit < 0.99 ? fit : 1);
    return Math.min(this.zoom, Math.max(LEAST_ZOOM, least));
  }

  /** Pans the board, and never the page, until this cell is in sight. */
  bringIntoView(cell: Element): void {
    const frame = this.box.getBoundingClientRect();
    const { left, right, top, bottom, width } = cell.getBoundingClientRect();
    const beyond = (before: number, after: number): number =>
      Math.min(0, before - width) + Math.max(0, after + width);
    this.box.scrollBy(
      beyond(left - frame.left, right - frame.right),
      beyond(top - frame.top, bottom - frame.bottom),
    );
  }

  setZoom(zoom: number): void {
    this.zoom = zoom;
    this.box.style.setProperty('--zoom', String(zoom));
  }

  #markEdges(): void {
    const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.box;
    const right = scrollWidth - clientWidth - scrollLeft;
    const bottom = scrollHeight - clientHeight - scrollTop;
    const cutOff = [scrollTop, right, bottom, scrollLeft].map((hidden) => hidden > ROUNDING_PX);
    cutOff.forEach((isCutOff, edge) => this.#edges.classList.toggle(EDGES[edge], isCutOff));
    // A host's smooth scrolling would take the wheel from a board that pans.
    this.box.toggleAttribute('data-lenis-prevent', cutOff.includes(true));
  }

  #onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX), event.clientX, event.clientY);
  };

  /** Touch events, because pointer events stop as soon as the browser begins to scroll. */
  #onTouch = (event: TouchEvent): void => {
    const before = this.#fingers;
    const hasLanded = event.type === 'touchstart';
    const touches = [...event.touches].filter(({ target }) => this.box.contains(target as Node));
    this.#fingers = new Map(
      touches.map(({ identifier, clientX: x, clientY: y }) => {
        const anchor = hasLanded ? undefined : before.get(identifier)?.anchor;
        return [identifier, { at: { x, y }, anchor: anchor ?? { x, y } }];
      }),
    );
    if (hasLanded) this.#pinchFloor = +(this.zoom > 1);
    if (touches.length < 2) return;
    // The browser would take two thumbs for a scroll, and call off their taps.
    if (event.cancelable) event.preventDefault();
    const newest = touches.slice(-2).map(({ identifier }) => identifier);
    const [a, b] = newest.map((id) => this.#fingers.get(id)!);
    const [oldA, oldB] = newest.map((id) => before.get(id));
    this.#isPinching = !hasLanded && (this.#isPinching || isPinch([a, b]));
    if (!this.#isPinching || !oldA || !oldB) return;
    const factor = distance(a.at, b.at) / distance(oldA.at, oldB.at);
    this.zoomBy(
      Math.max(factor || 1, this.#pinchFloor / this.zoom),
      (a.at.x + b.at.x) / 2,
      (a.at.y + b.at.y) / 2,
    );
  };
}

/** Pans to these parts of the board, and zooms out if they do not fit together. */
export function showAll(viewport: Viewport, parts: Element[]): void {
  for (const part of parts) viewport.bringIntoView(part);
  const frame = viewport.box.getBoundingClientRect();
  const isCutOff = (part: Element): boolean => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
  };
  if (viewport.zoom > 1 && parts.some(isCutOff)) viewport.setZoom(1);
}
