import { ancestors } from './ancestors.js';

function isLight(colour: string): boolean {
  const [first, green, blue] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  if (colour.startsWith('rgb')) return first + green + blue > 384;
  // The other notations start with a lightness or a channel, out of 1 or out of 100.
  return first > (colour.startsWith('l') ? 50 : 0.5);
}

/**
 * The colour scheme for the `auto` theme. It is the page's own where that declares one, else the
 * one that its colours show, and the player's preference on a page that sets no colours at all.
 */
export function pageScheme(host: Element): string {
  const { colorScheme, color } = getComputedStyle(host);
  if (colorScheme !== 'normal') return 'inherit';
  if (isLight(color)) return 'dark';
  const background = ancestors(host)
    .map((ancestor) => getComputedStyle(ancestor).backgroundColor)
    .find((colour) => !/^rgba.*, 0(\.[0-4]\d*)?\)/.test(colour));
  if (!background) return 'light dark';
  return isLight(background) ? 'light' : 'dark';
}
