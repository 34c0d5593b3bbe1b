/** Makes the built page, when it is served, installable and able to start offline. */
export function keepOffline(): void {
  // The dev server runs the source, beside which there is no worker.
  const isBuilt = !document.querySelector('script[src$=".ts"]');
  if (!isBuilt || !location.protocol.startsWith('http')) return;
  const manifest = { rel: 'manifest', href: 'manifest.webmanifest' };
  document.head.append(Object.assign(document.createElement('link'), manifest));
  // The page may have been copied without its worker, and plays all the same.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}
