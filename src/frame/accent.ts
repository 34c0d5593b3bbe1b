/** The CSS properties that give a game an accent colour. */
export function accentStyles(accent: string): string[] {
  // The water takes its hue, at a depth that stands out from light and dark paper alike.
  const tint = `color-mix(in oklab, ${accent} 65%, #678)`;
  return [`--mines-accent: ${accent}`, `--mines-covered: ${tint}`];
}
