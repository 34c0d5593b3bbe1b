import { type ElementPart, type TemplateResult } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { html, unsafeStatic } from 'lit/static-html.js';

class Assign extends Directive {
  render(properties: object): unknown {
    return properties;
  }

  override update({ element }: ElementPart, [properties]: [object]): void {
    Object.assign(element, properties);
  }
}
const assign = directive(Assign);

/**
 * One of our elements, with typed properties. A shared one cannot stand in a plain template, because
 * each game registers it under its own prefix. Its parts go on to the host page.
 */
export function piece<Piece extends Element>(
  tag: string,
  properties: Partial<Omit<Piece, 'part'> & { part: string }>,
  content?: unknown,
): TemplateResult {
  const name = unsafeStatic(tag);
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- the tag is static
  return html`<${name} exportparts="frame, backdrop, dialog, toolbar" ${assign(properties)}>${content}</${name}>`;
}
