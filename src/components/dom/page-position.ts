/** Where an element stands in its page: its `id` or its order, after those of its shadow hosts. */
export function positionOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const order = (): number => [...root.querySelectorAll(element.localName)].indexOf(element);
  const own = element.id ? `#${element.id}` : `${order()}`;
  return root.host ? `${positionOf(root.host)} ${own}` : own;
}
