/** A page is the same with and without `index.html`. */
export function plainSlot(slot: string): string {
  return slot.replace(/^(\S*\/)index\.html?(?= )/, '$1');
}
