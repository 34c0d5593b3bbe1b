/** An access key as this browser and system spell it. */
export function accessKeyName(key: string): string {
  const agent = navigator.userAgent;
  if (/Mac/.test(agent)) return `Control+Option+${key}`;
  // Chromium keeps Alt+E for its own menu.
  return /Firefox/.test(agent) || key === 'E' ? `Alt+Shift+${key}` : `Alt+${key}`;
}
