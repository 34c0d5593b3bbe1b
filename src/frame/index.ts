import type { LitElement } from 'lit';
import { quote } from '../model/refusal.js';
import { translator } from '../text/translator.js';
import { accentStyles } from './accent.js';
import { errorEventOf, EVENTS, languageScript } from './elements.js';
import { FrameProblems } from './frame-problems.js';
import { Parameters } from './parameters.js';
import { queryOf } from './query.js';
import { en, FRAME_TEXTS } from './text.js';

const main = document.querySelector('main')!;
const parameters = new Parameters(queryOf(location));
const { tag, lang, accent, origin } = parameters;
const [language] = lang.split('-');

/** A classic script, because a sandboxed frame may fetch no module from its own site. */
function load(src: string): Promise<boolean> {
  return new Promise((resolve) => {
    const outcomes = { onload: () => resolve(true), onerror: () => resolve(false) };
    document.head.append(Object.assign(document.createElement('script'), { src }, outcomes));
  });
}

function post({ type, detail }: CustomEvent): void {
  parent.postMessage({ source: 'mines-game', type, detail }, origin!);
}

/** Shows the element, and gives the messages with which it refuses its attributes. */
async function showElement(): Promise<string[]> {
  const element = document.createElement(tag) as LitElement;
  const known = (element.constructor as typeof LitElement).observedAttributes;
  // In a browser that is too old the element has no attributes, and only says so.
  const attributes = known.length ? parameters.attributes(known, location.href) : [];
  for (const [name, value] of attributes) element.setAttribute(name, value);
  if (accent) element.style.cssText = accentStyles(accent).join(';');
  for (const type of origin ? EVENTS[tag] : [])
    element.addEventListener(type, post as EventListener);

  const refused: string[] = [];
  element.addEventListener(errorEventOf(tag), (event) => {
    const { code, message } = (event as CustomEvent).detail;
    // A puzzle shows its own.
    if (code !== 'storage' && tag !== 'mines-puzzle') refused.push(message);
  });
  main.append(element);
  await element.updateComplete;
  return refused;
}

async function start(): Promise<void> {
  const file = `${tag}.js`;
  const [hasElement, hasLanguage] = await Promise.all([
    load(file),
    language === 'en' || load(languageScript(language)),
  ]);
  const t = translator<keyof typeof en>(en, hasLanguage ? lang : 'en', FRAME_TEXTS[language]);
  Object.assign(document.documentElement, { lang: t.locale, dir: t.direction });
  document.title = t(tag === 'mahjongg-game' ? 'mahjongg' : 'minesweeper');

  const messages = hasElement ? await showElement() : [t('noScript', { file })];
  if (!hasLanguage) messages.push(t('noLanguage', { value: quote(lang) }));
  messages.push(...parameters.problems.map(t.refusal));
  if (!messages.length) return;
  main.prepend(Object.assign(new FrameProblems(), { messages, closeLabel: t('close') }));
}

customElements.define('frame-problems', FrameProblems);
void start();
