/** The element and all that hold it, nearest first, through slots and shadow roots. */
export function ancestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestors(parent)] : [element];
}
