import '../locales/es.js';
import '../locales/fr.js';
import '../locales/de.js';
import '../locales/pt.js';
import '../locales/ja.js';
import '../locales/zh.js';
import '../locales/ar.js';
import { MAHJONGG_TEXT } from '../text/mahjongg.js';
import { MINES_TEXT } from '../text/mines.js';
import { PAGE_TEXT } from '../text/page.js';
import { registry } from '../text/registry.js';
import { translator, type Translator } from '../text/translator.js';

export const ENGLISH = { ...MINES_TEXT, ...MAHJONGG_TEXT, ...PAGE_TEXT };

export type PageKey = keyof typeof ENGLISH;
export type PageTranslator = Translator<PageKey>;

export const languages = (): string[] => ['en', ...Object.keys(registry.locales)];

/** Sets the page to the first of the player's languages that we have. */
export function choosePageLanguage(): PageTranslator {
  // With its region, which decides how dates are written.
  const lang = navigator.languages.find((tag) => languages().includes(tag.split('-')[0])) ?? 'en';
  const t = translator<PageKey>(ENGLISH, lang);
  Object.assign(document.documentElement, { lang, dir: t.direction });
  return t;
}
