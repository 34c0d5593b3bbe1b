import { notifyWatchers, registry } from '../components/common/registry.js';
import type { Catalogue } from '../text/catalogue.js';

/** Makes a language known to the games on the page, and to those that load later. */
export function register(language: string, catalogue: Catalogue): void {
  registry.locales[language] = catalogue;
  notifyWatchers();
}
