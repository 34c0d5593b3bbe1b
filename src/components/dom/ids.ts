let lastTime = 0;

/** Unique among tabs, and sorts in the order of making. */
export function newId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return lastTime.toString(36) + Math.random().toString(36).slice(2, 6);
}
