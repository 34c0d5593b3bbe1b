import { createHash } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { bundleScript } from './bundle.mjs';
import { minifyCss, minifySvg } from './text-assets.mjs';

const STATIC_FILES = 'src/page/static/';
const ICON = `${STATIC_FILES}icon.svg`;
const PREVIEW_IMAGE = /(?<=<meta property="og:image" content=")[^"]+/;
const SCRIPT_OR_SHEET =
  /(<script(?: type="module")?) src="([^"]+)"><\/script>|<link rel="stylesheet" href="([^"]+)" \/>/g;

async function inline([, opening, script, sheet]) {
  if (sheet) return `<style>${await minifyCss(sheet)}</style>`;
  const { code } = await bundleScript(script);
  return `${opening}>${code}</script>`;
}

/** A page of the source as one file, with its icon, styles and script in it. */
export async function bundlePage(path) {
  const icon = `data:image/svg+xml,${encodeURIComponent(await minifySvg(ICON))}`;
  const markup = (await readFile(path, 'utf8')).replace(ICON, icon).replaceAll(STATIC_FILES, '');
  const inlined = await Promise.all([...markup.matchAll(SCRIPT_OR_SHEET)].map(inline));
  return markup.replace(SCRIPT_OR_SHEET, () => inlined.shift());
}

/** Most link previews need the image's whole address, which only the page's publisher knows. */
export function publishedAt(address, page) {
  if (!address) return page;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new Error(`PAGE_URL must be an http or https address, but is "${address}".`);
  const folder = new URL(address);
  folder.pathname = folder.pathname.replace(/\/(index\.html)?$/, '') + '/';
  return page.replace(PREVIEW_IMAGE, (file) => new URL(file, folder).href);
}

/** Writes frame.html and index.html, and what a served copy of the latter needs to play offline. */
export async function writePage() {
  await writeFile('dist/frame.html', await bundlePage('frame.html'));
  const page = publishedAt(process.env.PAGE_URL, await bundlePage('index.html'));
  await writeFile('dist/index.html', page);

  // A browser installs a new worker only when its bytes change, so they follow the page's.
  const id = createHash('sha256').update(page).digest('hex').slice(0, 16);
  const worker = await bundleScript('src/service-worker.ts', { define: { BUILD_ID: `"${id}"` } });
  await writeFile('dist/service-worker.js', worker.code);
  await cp(STATIC_FILES, 'dist', { recursive: true });
}
