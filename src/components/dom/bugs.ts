/** An exception that is no `Refusal` is our bug. It is logged, and kept from the host page. */
export function logBug(element: Element, error: unknown): void {
  console.error(`<${element.localName}> has a bug:`, error);
}
