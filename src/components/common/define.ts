/** Registers each element, unless another copy of the script already has. */
export function define(elements: Record<string, CustomElementConstructor>): void {
  for (const [tag, element] of Object.entries(elements)) {
    if (customElements.get(tag)) continue;
    // A class can have only one tag, and on the standalone page both games use some classes.
    customElements.define(
      tag,
      customElements.getName(element) ? class extends element {} : element,
    );
  }
}
