import { LitElement, type CSSResult } from 'lit';
import { logBug } from './bugs.js';

/** A style sheet serves only the document that it was made for. */
function sheetsFor(page: Document, styles: CSSResult[]): CSSStyleSheet[] {
  if (page === document) return styles.map((style) => style.styleSheet!);
  return styles.map(({ cssText }) => {
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}

/**
 * Makes an element safe in a stranger's page. A bug in its drawing is not thrown at the host, and
 * it keeps its styles when it is moved through another document, as routers and pop-outs do.
 */
function embeddable(Base: typeof LitElement): typeof LitElement {
  const hasOwnRoot =
    Base.prototype['createRenderRoot'] !== LitElement.prototype['createRenderRoot'];
  return class extends Base {
    protected override createRenderRoot(): HTMLElement | DocumentFragment {
      // An element may have a root of its own. Only lit's usual one is made here, without its styles.
      if (hasOwnRoot) return super.createRenderRoot();
      return (
        this.shadowRoot ??
        this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions)
      );
    }

    override connectedCallback(): void {
      super.connectedCallback();
      const root = this.renderRoot as ShadowRoot;
      const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
      if (
        hasOwnRoot ||
        !styles.length ||
        root.adoptedStyleSheets.length ||
        !this.ownerDocument.defaultView
      )
        return;
      root.adoptedStyleSheets = sheetsFor(this.ownerDocument, styles);
    }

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
