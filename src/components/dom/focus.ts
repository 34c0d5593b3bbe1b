/** Unlike `:focus-within`, this also holds while the focus is in one of its modal dialogs. */
export function hasFocus(element: Element): boolean {
  return !!element.shadowRoot?.activeElement;
}

/** What has the focus, however deep in shadow roots. */
export function focusedElement(page: Document): HTMLElement | null {
  let element = page.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element as HTMLElement | null;
}
