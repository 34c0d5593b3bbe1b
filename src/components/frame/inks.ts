import {
  BLACK,
  colourText,
  resolveColour,
  contrast,
  isReadable,
  mix,
  readableOn,
  WHITE,
  type Colour,
} from '../dom/contrast.js';

/** The colours that a host can set, and that text must then be readable with. */
const HOST_COLOURS = ['accent', 'background', 'text', 'covered', 'open'];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `digit-${digit}`);

/** More than it needs on the frame, so that it can be read on a quiet button too. */
const TEXT_CONTRAST = 6;

/** Whatever colours a host has set, all text gets a contrast of 4.5:1. `read` gives the theme's. */
export function readableInks(read: (name: string) => Colour): Record<string, Colour> {
  const [accent, background, wanted, covered, open] = HOST_COLOURS.map(read);
  // What shows through the frame is not known, so the text is then taken on trust.
  const isSolid = background[3] > 0.9;
  const text = isSolid ? readableOn(wanted, background, TEXT_CONTRAST) : wanted;
  const opposite = contrast(text, BLACK) > contrast(text, WHITE) ? BLACK : WHITE;
  const solid: Colour = isSolid ? [background[0], background[1], background[2], 1] : opposite;
  const papers = [read('paper'), mix(solid, text, 0.07), solid];
  const paper = papers.find((ground) => isReadable(text, ground)) ?? solid;
  const quiet = mix(text, solid, 0.24);
  const inks = [read('on-covered'), text, paper];
  const onCovered = inks.find((ink) => isReadable(ink, covered)) ?? readableOn(inks[0], covered);
  const deep = read('deep');
  return {
    text,
    paper,
    quiet: isReadable(quiet, solid) && isReadable(quiet, paper) ? quiet : text,
    danger: readableOn(read('danger'), paper),
    good: readableOn(read('good'), paper),
    'accent-ink': readableOn(accent, paper),
    'on-accent': readableOn(paper, accent),
    'on-open': readableOn(text, open),
    'on-covered': onCovered,
    // The chequer gives way to the text on it.
    deep: isReadable(onCovered, deep) ? deep : covered,
    ...Object.fromEntries(DIGITS.map((digit) => [digit, readableOn(read(digit), open)])),
  };
}

/** Replaces the inks of the theme in `root` with ones that can be read on the host's colours. */
export function mendInks(root: ParentNode): void {
  const [probe, swatch, inked] = ['.probe', '.swatch', '.inked'].map((part) =>
    root.querySelector<HTMLElement>(part)!,
  );
  const set = getComputedStyle(swatch);
  // Reading a colour also lets its next change start a transition, whose end calls this again.
  const isThemed =
    set.color && HOST_COLOURS.some((name) => set.getPropertyValue(`--mines-${name}`));
  const inks = isThemed ? readableInks((name) => resolveColour(probe, `var(--${name})`)) : {};
  inked.style.cssText = Object.entries(inks)
    .map(([name, ink]) => `--${name}:${colourText(ink)}`)
    .join(';');
}
