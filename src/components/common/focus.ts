/** Unlike `:focus-within`, this also holds while the focus is in one of its modal dialogs. */
export function hasFocus(element: Element): boolean {
  return !!element.shadowRoot?.activeElement;
}
