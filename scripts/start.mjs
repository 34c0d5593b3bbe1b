// Serves the standalone page from the source, and reloads it on a change. Takes --port and --open.
import { startDevServer } from '@web/dev-server';

// The server's own greeting offers a network address, on which it does not listen.
const { config } = await startDevServer({ config: { watch: true }, logStartMessage: false });
console.log(`Play at ${new URL(`http://${config.hostname}:${config.port}`)}`);
