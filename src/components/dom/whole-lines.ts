/** Shortens a box that scrolls, so that its lower edge cuts through no line of text and no control. */
export function endOnWholeLine(box: HTMLElement): void {
  box.style.maxHeight = '';
  if (box.scrollHeight <= box.clientHeight + 1) return;
  const { top, bottom, height } = box.getBoundingClientRect();
  const texts = box.ownerDocument.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const lines = [...box.querySelectorAll('button,input')].map((whole) =>
    whole.getBoundingClientRect(),
  );
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    lines.push(...range.getClientRects());
  }
  const cut = lines.filter((line) => line.top < bottom && line.bottom > bottom + 1);
  const edge = Math.min(bottom, ...cut.map((line) => line.top));
  box.style.maxHeight = `${(Math.max(0, edge - top) * box.offsetHeight) / height}px`;
}
