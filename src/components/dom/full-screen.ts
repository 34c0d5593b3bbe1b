export function toggleFullScreen(element: Element): void {
  const change = element.matches(':fullscreen')
    ? element.ownerDocument.exitFullscreen()
    : element.requestFullscreen();
  // The browser or the page may forbid it, and the game plays on as it is.
  change.catch(() => {});
}

/** A full screen that shows nothing would lock the page. */
export function leaveFullScreen(element: Element): void {
  if (element.matches(':fullscreen')) toggleFullScreen(element);
}
