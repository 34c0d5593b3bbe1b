const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** mm:ss. Minutes go on past 59. */
export function clockText(ms: number): string {
  return `${twoDigits(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}`;
}

/** m:ss.hh, to a hundredth of a second. */
export function timeText(ms: number): string {
  return `${clockText(ms).replace(/^0/, '')}.${twoDigits((ms / 10) % 100)}`;
}

/** How far `ms` is ahead of `otherMs`, in whole hundredths of a second, as both are shown. */
export function leadMs(ms: number, otherMs: number): number {
  return 10 * (Math.floor(otherMs / 10) - Math.floor(ms / 10));
}

/** The calendar date where the player is, as YYYY-MM-DD. */
export function dateText(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function isDateText(value: unknown): value is string {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
}
