/** Lets the address follow an edit, with no new entry in the history. */
export function replaceAddress(address: string): void {
  try {
    if (address !== location.hash) history.replaceState(history.state, '', address);
  } catch {
    // Safari refuses a long burst of changes, as from a held key. The next edit catches up.
  }
}
