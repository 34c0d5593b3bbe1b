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

/** Vue and React set a Boolean attribute as a property, with the attribute's empty text. */
function acceptEmptyText(Element: typeof LitElement, Base: typeof LitElement): void {
  for (const [name, { type }] of Object.entries(Base.properties ?? {})) {
    if (type !== Boolean) continue;
    Object.defineProperty(Element.prototype, name, {
      get(): unknown {
        return Reflect.get(Base.prototype, name, this);
      },
      set(value: unknown): void {
        Reflect.set(Base.prototype, name, value === '' || value, this);
      },
    });
  }
}

/**
 * A page translator puts a `<font>` in the place of a text node, and lit goes on writing to the
 * `data` of what stands there. So a translation gives way when its text changes, and not before.
 */
function releaseTranslations(root?: ParentNode): void {
  for (const font of root?.querySelectorAll('font') ?? []) {
    Object.defineProperty(font, 'data', { set: font.replaceWith, configurable: true });
  }
}

/**
 * Makes an element safe in a stranger's page. A bug in its drawing is not thrown at the host, and
 * it keeps its styles when it is moved through another document, as routers and pop-outs do.
 */
function embeddable(Base: typeof LitElement): typeof LitElement {
  const Embeddable = class extends Base {
    /** lit would adopt them once, and only in its own document. */
    static override styles = [];

    override connectedCallback(): void {
      super.connectedCallback();
      const root = this.renderRoot as ShadowRoot;
      const styles = Base.elementStyles as CSSResult[];
      if (root.adoptedStyleSheets?.length === 0 && this.ownerDocument.defaultView)
        root.adoptedStyleSheets = sheetsFor(this.ownerDocument, styles);
    }

    protected override performUpdate(): void {
      try {
        if (this.isUpdatePending) releaseTranslations(this.renderRoot);
        super.performUpdate();
      } catch (error) {
        logBug(this, error);
      }
    }
  };
  acceptEmptyText(Embeddable, Base);
  return Embeddable;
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
