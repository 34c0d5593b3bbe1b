export interface EmbedChoice {
  tag: 'mines-game' | 'mahjongg-game';
  /** An empty value is that of a Boolean attribute. */
  attributes: [name: string, value: string][];
  language: string;
  accent?: string;
}

export function scriptsOf({ tag, language }: EmbedChoice): string[] {
  return language === 'en' ? [`${tag}.js`] : [`${tag}.js`, `mines-game.${language}.js`];
}

/** The height is set before the script runs, so that the page does not jump when it does. */
export function stylesOf({ accent }: EmbedChoice): string[] {
  const box = ['display: block;', 'height: min(720px, 98svh);'];
  // The squares take a tint of the accent, light or dark enough for what is drawn on them.
  const tint = `--mines-covered: color-mix(in srgb, ${accent} 45%, Canvas);`;
  return accent ? [...box, `--mines-accent: ${accent};`, tint] : box;
}

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The HTML that a site owner pastes into a page. */
export function snippetOf(choice: EmbedChoice): string {
  const { tag, attributes } = choice;
  const written = attributes.map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return [
    ...scriptsOf(choice).map((file) => `<script defer src="${file}"></script>`),
    `<style>${tag} { ${stylesOf(choice).join(' ')} }</style>`,
    `<${tag}${written.join('')}></${tag}>`,
  ].join('\n');
}
