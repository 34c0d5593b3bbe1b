// The scripts that a site owner takes away, by the names under which they are served.
import { readdir } from 'node:fs/promises';
import { bundleGame, bundleScript } from './bundle.mjs';
import { BUDGETS } from './sizes.mjs';

/** For each name, the function that bundles it. */
export async function downloads() {
  const makers = {};
  for (const tag of Object.keys(BUDGETS))
    makers[`${tag}.js`] = () => bundleGame(`src/${tag}.ts`, tag);
  for (const file of await readdir('src/locales')) {
    // A file named for a language is an entry point. The others are code that they share.
    const language = /^([a-z]{2})\.ts$/.exec(file)?.[1];
    if (!language) continue;
    const make = () => bundleScript(`src/locales/${file}`, { runsIf: 'globalThis.document' });
    // A download cannot make a folder, so the embed builder offers the second name.
    makers[`locales/${language}.js`] = makers[`mines-game.${language}.js`] = make;
  }
  return makers;
}
