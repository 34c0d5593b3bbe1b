// Serves the standalone page from the source, and reloads it on a change. Takes --port and --open.
import { extname } from 'node:path';
import { startDevServer } from '@web/dev-server';
import { downloads } from './build/downloads.mjs';
import { bundlePage } from './build/page.mjs';

const makers = {
  ...(await downloads()),
  'frame.html': async () => ({ code: await bundlePage('frame.html') }),
};

/** The embed builder links to built files, which are made when they are asked for. */
async function serveDownload(context, next) {
  const name = context.path.slice(1);
  if (!Object.hasOwn(makers, name)) return next();
  context.type = extname(name);
  context.body = (await makers[name]()).code;
}

// The server's own greeting offers a network address, on which it does not listen.
const { config } = await startDevServer({
  config: { watch: true, middleware: [serveDownload] },
  logStartMessage: false,
});
console.log(`Play at ${new URL(`http://${config.hostname}:${config.port}`)}`);
