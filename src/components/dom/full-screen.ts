export function toggleFullScreen(element: Element): void {
  const change = element.matches(':fullscreen')
    ? element.ownerDocument.exitFullscreen()
    : element.requestFullscreen();
  // The browser or the page may forbid it, and the game plays on as it is.
  change.catch(() => {});
}
