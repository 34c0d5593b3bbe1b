/** Fires an event between our own elements. It does not leave the shadow root that it is in. */
export function tell<Detail>(element: Element, type: string, detail?: Detail): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

/** By the type of one of those events, what to do with its detail. */
export type Listeners = Record<string, (detail: never) => unknown>;

/** Listens until any `signal` aborts. Each listener is called through `run`. */
export function listen(
  root: EventTarget,
  listeners: Listeners,
  signal?: AbortSignal,
  run = (call: () => void): void => call(),
): void {
  for (const [type, listener] of Object.entries(listeners)) {
    const hear = (event: Event): void =>
      run(() => listener((event as CustomEvent).detail as never));
    root.addEventListener(type, hear, { signal });
  }
}

const TYPING_EVENTS = ['keydown', 'keyup', 'keypress', 'input'];

/** What a host has slotted in is the host's, and its framework may listen further up. */
function stop(event: Event): void {
  if ((event.currentTarget as Node).contains(event.target as Node)) event.stopPropagation();
}

/** Keeps what is typed in a dialog from the page's shortcuts and from a form around the game. */
export function keepTyping(dialog: HTMLElement): void {
  for (const type of TYPING_EVENTS) dialog.addEventListener(type, stop);
}
