import { focusedElement } from '../components/dom/focus.js';

const BOARD_KEYS = /^(\S|Arrow\w+|Home|End|Page\w+|F2)$/;
const TYPING = 'input,select,textarea,dialog';

/** The page is the game's alone, so a key that nothing else wants goes to the board in sight. */
export function handKeysTo(games: HTMLElement[]): void {
  addEventListener('keydown', (event) => {
    const { key, target, isTrusted, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    const game = games.find(({ hidden }) => !hidden);
    const path = event.composedPath() as Element[];
    if (!game || !isTrusted || defaultPrevented || ctrlKey || metaKey || altKey) return;
    // On a link or a button, Enter and Space are its own.
    const isWanted =
      BOARD_KEYS.test(key) ||
      (key === 'Escape' && !path.includes(game)) ||
      (target === document.body && /^(Enter| )$/.test(key));
    if (!isWanted || path.some((node) => node.matches?.(`${TYPING},[role=grid]`))) return;
    game.focus();
    const again = new KeyboardEvent('keydown', event);
    if (!focusedElement(document)!.dispatchEvent(again)) event.preventDefault();
  });
}
