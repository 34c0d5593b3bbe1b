import type { Catalogue } from '../text/catalogue.js';
import { notifyWatchers, registry } from '../text/registry.js';

/** Makes a language known to the games on the page, and to those that load later. */
export function register(language: string, catalogue: Catalogue): void {
  registry.locales[language] = catalogue;
  notifyWatchers();
}
