import { LitElement } from 'lit';

/** Has no shadow root, so its fields and buttons look like the rest of the page. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
