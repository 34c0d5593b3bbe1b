// Writes the English text as a language file that a person can read, copy and translate.
import { build } from 'esbuild';

export async function englishTemplate() {
  const { outputFiles } = await build({
    entryPoints: ['src/text/catalogue.ts'],
    bundle: true,
    write: false,
    format: 'esm',
  });
  const { SECTIONS } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const lines = Object.entries(Object.assign({}, ...SECTIONS)).map(
    ([key, phrase]) =>
      `    ${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${JSON.stringify(phrase)},`,
  );
  return `\uFEFF// A template for a language of your own. Copy this file, change the code below, and translate.
// Load it like any language file, and set lang to that code. Save it as UTF-8.
// Keep each {name} as it is. A text with a {count} has a form for each of your language's plural
// categories: zero, one, two, few, many and other. Any key that you leave out stays English.
(() => {
  const language = 'en';
  const messages = {
${lines.join('\n')}
  };

  if (!globalThis.document) return;
  const empty = { locales: {}, games: new Set(), watchers: new Set() };
  const registry = (globalThis[Symbol.for('mines-game')] ??= empty);
  registry.locales[language] = messages;
  registry.watchers.forEach((watcher) => watcher());
})();
`;
}
