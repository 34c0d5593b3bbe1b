/** Resolves once the browser has had its turn. Unlike a timer, this is never throttled. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** A tab that is out of sight has no frames. */
const LONGEST_FRAME_MS = 100;

/** Resolves in a task of its own after the next frame has been drawn. */
export async function nextFrame(): Promise<void> {
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
  return nextTask();
}

/** Safari does not tell when a page is idle. */
const IDLE_AFTER_MS = 1000;

/** Calls back when the page has nothing else to do, unless the `signal` has aborted by then. */
export function whenIdle(callback: () => void, signal: AbortSignal): void {
  const call = (): void => void (signal.aborted || callback());
  if (typeof requestIdleCallback === 'undefined') setTimeout(call, IDLE_AFTER_MS);
  else requestIdleCallback(call);
}
