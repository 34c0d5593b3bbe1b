/** Asks the browser not to clear the records, once there are any. Firefox would ask the player. */
export function askForPersistence(): void {
  if (/Firefox/.test(navigator.userAgent)) return;
  const ask = (): void => void navigator.storage?.persist?.().catch(() => {});
  for (const type of ['mines-records-change', 'mahjongg-records-change']) {
    addEventListener(type, ask, { once: true });
  }
}
