import { accentStyles } from '../../../frame/accent.js';
import { languageScript } from '../../../frame/elements.js';
import { attributesOf, valueOf } from '../options/attributes.js';
import { tagOf, USUAL_ACCENT, type Options } from '../options/options.js';

export type Format = 'iframe' | 'script';

export interface Delivery {
  format: Format;
  /** The address of the folder with the files; empty if they are copied beside the owner's page. */
  folder: string;
}

/** In the language of the embed. */
export interface Words {
  title: string;
  fallback: string;
}

type Pair = [name: string, value: string];

/** Set before the script runs, so that the page does not jump when it does. */
const GAME_HEIGHT = 'height: min(720px, 98svh)';
const GAME_FRAME_PX = 600;

const escaped = (text: string): string =>
  text.replace(/&/g, '&amp;').replace(/["<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const opening = (tag: string, pairs: Pair[]): string =>
  `<${[tag, ...pairs.map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name))].join(' ')}>`;

const pairsOf = (options: Options): Pair[] =>
  attributesOf(options).map(({ name, value }) => [name, value]);

export const coloursOf = ({ accent }: Options): string[] =>
  accent === USUAL_ACCENT ? [] : accentStyles(accent);

function scriptsOf(options: Options): string[] {
  const script = `${tagOf(options)}.js`;
  return options.lang === 'en' ? [script] : [script, languageScript(options.lang)];
}

/** All that a snippet needs. A frame's shared links lead to index.html. */
export function filesOf(options: Options, format: Format): string[] {
  if (format === 'script') return scriptsOf(options);
  const page = tagOf(options) === 'mines-puzzle' ? [] : ['index.html'];
  return ['frame.html', ...scriptsOf(options), ...page];
}

/** A frame cannot grow with what it shows, so a puzzle's has room for its rows and for a hint. */
function frameHeight(options: Options): number {
  if (tagOf(options) !== 'mines-puzzle' || options.preset === 'riddle') return GAME_FRAME_PX;
  const rows = valueOf('position', options.position).split(/\s+/).length;
  const wanted = 40 * rows + (options.preset === 'puzzle' ? 270 : 40);
  return Math.min(Math.max(wanted, 300), GAME_FRAME_PX);
}

/**
 * A frame lets the page show round a diagram only while it has the colour scheme of its `<iframe>`,
 * and it cannot see the page's colours. So the snippet gives both the same one.
 */
function frameSnippet(given: Options, folder: string, { title, fallback }: Words): string {
  const isDiagram = given.preset === 'diagram';
  const options = isDiagram && given.theme === 'auto' ? { ...given, theme: 'light' } : given;
  const scheme = isDiagram ? `; color-scheme: ${options.theme === 'dark' ? 'dark' : 'light'}` : '';
  const query = new URLSearchParams();
  if (tagOf(options) !== 'mines-game') query.set('element', tagOf(options));
  for (const [name, value] of pairsOf(options)) query.set(name, value || 'true');
  if (options.accent !== USUAL_ACCENT) query.set('accent', options.accent.slice(1));
  const frame = opening('iframe', [
    ['src', `${folder}frame.html?${query}`],
    ['title', title],
    ['width', '100%'],
    ['height', `${frameHeight(options)}`],
    ['style', `border: 0; max-height: 98svh${scheme}`],
    ['allow', 'fullscreen; clipboard-write'],
  ]);
  return `${frame}${escaped(fallback)}</iframe>`;
}

function scriptSnippet(options: Options, folder: string, { fallback }: Words): string {
  const tag = tagOf(options);
  const box = tag === 'mines-puzzle' ? [] : ['display: block', GAME_HEIGHT];
  const extras: Pair[] = [
    [
      'share-url',
      { 'mines-game': folder, 'mahjongg-game': `${folder}#mahjongg`, 'mines-puzzle': '' }[tag],
    ],
    ['style', [...box, ...coloursOf(options)].join('; ')],
  ];
  const pairs = [...pairsOf(options), ...extras.filter(([, value]) => value)];
  return [
    ...scriptsOf(options).map((file) => `<script defer src="${escaped(folder + file)}"></script>`),
    `${opening(tag, pairs)}${escaped(fallback)}</${tag}>`,
  ].join('\n');
}

/** The HTML that a site owner pastes into a page. */
export function snippetOf(options: Options, { format, folder }: Delivery, words: Words): string {
  return (format === 'iframe' ? frameSnippet : scriptSnippet)(options, folder, words);
}
