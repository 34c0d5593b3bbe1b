export type Status = 'ready' | 'playing' | 'paused' | 'won' | 'lost';

export function isOver(status: string): boolean {
  return status === 'won' || status === 'lost';
}

/** True from the first move to the end. */
export function isUnderWay(status: string): boolean {
  return status === 'playing' || status === 'paused';
}
