/** Red, green, blue and opacity, each from 0 to 1. */
export type Colour = [number, number, number, number];

export const BLACK: Colour = [0, 0, 0, 1];
export const WHITE: Colour = [1, 1, 1, 1];
/** WCAG asks for 4.5; the rest is for rounding. */
const READABLE = 4.55;

function luminance(colour: Colour): number {
  const [red, green, blue] = colour.map((part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: Colour, other: Colour): number {
  const [a, b] = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(a / b, b / a);
}

export const isReadable = (ink: Colour, ground: Colour): boolean =>
  contrast(ink, ground) >= READABLE;

/** `share` of the second colour in the first. */
export function mix(one: Colour, other: Colour, share: number): Colour {
  return one.map((part, at) => part + (other[at] - part) * share) as Colour;
}

/** The ink, moved towards black or white no further than it must be to be read on the ground. */
export function readableOn(ink: Colour, ground: Colour, least = READABLE): Colour {
  const end = contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE;
  for (let share = 0; share < 1; share += 0.05) {
    if (contrast(mix(ink, end, share), ground) >= least) return mix(ink, end, share);
  }
  return end;
}

/** What any CSS colour comes to on this element. */
export function resolveColour(probe: HTMLElement, value: string): Colour {
  probe.style.setProperty('color', `color-mix(in srgb, ${value}, ${value})`);
  const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g)!;
  const [red, green, blue, opacity = 1] = numbers.map((part) => Math.max(0, Math.min(1, +part)));
  return [red, green, blue, opacity];
}

export function colourText([red, green, blue, opacity]: Colour): string {
  return `rgb(${[red, green, blue].map((part) => Math.round(part * 255)).join(' ')} / ${opacity})`;
}
