export interface EmbedChoice {
  tag: 'mines-game' | 'mahjongg-game';
  /** Those that differ from the default. Their values come from fixed lists, so need no escaping. */
  attributes: [name: string, value: string][];
  language: string;
  accent?: string;
}

export function scriptsOf({ tag, language }: EmbedChoice): string[] {
  return language === 'en' ? [`${tag}.js`] : [`${tag}.js`, `locales/${language}.js`];
}

/** The squares take a tint of the accent, light or dark enough for what is drawn on them. */
export function coloursOf(accent: string): string[] {
  return [
    `--mines-accent: ${accent};`,
    `--mines-covered: color-mix(in srgb, ${accent} 45%, Canvas);`,
  ];
}

/** The HTML that a site owner pastes into a page. */
export function snippetOf(choice: EmbedChoice): string {
  const { tag, attributes, accent } = choice;
  const written = attributes.map(([name, value]) => ` ${name}="${value}"`).join('');
  return [
    ...scriptsOf(choice).map((file) => `<script src="${file}"></script>`),
    ...(accent
      ? [`<style>${tag} {`, ...coloursOf(accent).map((line) => `  ${line}`), '}</style>']
      : []),
    `<${tag}${written}></${tag}>`,
  ].join('\n');
}
