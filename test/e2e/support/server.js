import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = fileURLToPath(new URL('../../../dist/', import.meta.url));
export const STRICT_POLICY = { 'Content-Security-Policy': "default-src 'none'; script-src 'self'" };

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** A page such as a site owner would write. */
export function hostPage({
  body = '<mines-game></mines-game>',
  head = '',
  scripts = ['mines-game.js'],
  lang = 'en',
} = {}) {
  return `<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Host page</title>
        ${head}${scripts.map((script) => `<script src="/${script}"></script>`).join('')}
      </head>
      <body>${body}</body>
    </html>`;
}

/**
 * Serves `root` on loopback, with `headers`, until the test ends. `files` maps further paths to
 * their content, and may be changed while it runs. Each server is an origin with its own storage.
 */
export async function serve(t, { root = DIST, files = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    if (path === '/favicon.ico') return response.writeHead(204).end();
    const content = files[path] ?? (await readFile(join(root, path)).catch(() => null));
    if (content === null) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache', ...headers });
    response.end(content);
  });
  // Unreferenced, because node:test skips a test's remaining clean-up once one step of it throws.
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { origin: `http://127.0.0.1:${server.address().port}`, files, stop };
}
