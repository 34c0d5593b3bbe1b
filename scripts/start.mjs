// Serves the standalone page from the source, and reloads it on a change. Takes --port and --open.
import { startDevServer } from '@web/dev-server';
import { downloads } from './build/downloads.mjs';

const makers = await downloads();

/** The embed builder links to built scripts, which are made when they are asked for. */
async function serveDownload(context, next) {
  const name = context.path.slice(1);
  if (!Object.hasOwn(makers, name)) return next();
  context.type = 'js';
  context.body = (await makers[name]()).code;
}

// The server's own greeting offers a network address, on which it does not listen.
const { config } = await startDevServer({
  config: { watch: true, middleware: [serveDownload] },
  logStartMessage: false,
});
console.log(`Play at ${new URL(`http://${config.hostname}:${config.port}`)}`);
