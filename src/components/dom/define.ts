import { LitElement } from 'lit';
import { logBug } from './bugs.js';

/** Makes an element safe in a stranger's page: a bug in its drawing is not thrown at the host. */
function embeddable(Base: typeof LitElement): typeof LitElement {
  return class extends Base {
    protected override performUpdate(): void {
      try {
        super.performUpdate();
      } catch (error) {
        logBug(this, error);
      }
    }
  };
}

/**
 * Registers each element, unless another copy of the script already has. A lit element is
 * registered as a subclass, so the games can each give a shared one a tag with their own prefix.
 */
export function define(elements: Record<string, CustomElementConstructor>): void {
  for (const [tag, element] of Object.entries(elements)) {
    if (customElements.get(tag)) continue;
    const isLit = element.prototype instanceof LitElement;
    customElements.define(tag, isLit ? embeddable(element as typeof LitElement) : element);
  }
}
