/** The CSS properties that give a game an accent colour. */
export function accentStyles(accent: string): string[] {
  // The squares take a tint of it, light or dark enough for what is drawn on them.
  const tint = `color-mix(in srgb, ${accent} 45%, Canvas)`;
  return [`--mines-accent: ${accent}`, `--mines-covered: ${tint}`];
}
