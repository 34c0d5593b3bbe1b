// Each starts a browser in a window on the given display. Its driver only opens and reads pages.
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, findChromium, findProgram } from '../../scripts/chromium.mjs';
import { SCREEN, startProgram } from './display.js';
import { until } from './until.js';

async function startWithPuppeteer(options) {
  const browser = await puppeteer.launch({
    headless: false,
    defaultViewport: null,
    timeout: 120_000,
    ...options,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    evaluate: (task, ...args) => page.evaluate(task, ...args),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}

export function startChromium({ env }) {
  const size = `--window-size=${SCREEN.width},${SCREEN.height}`;
  const args = [...CHROMIUM_ARGS, '--window-position=0,0', size];
  return startWithPuppeteer({ executablePath: findChromium(), args, env });
}

export function startFirefox({ env }) {
  const executablePath = findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox is not installed. See .ci/run for the packages.');
  const args = ['--width', `${SCREEN.width}`, '--height', `${SCREEN.height}`];
  return startWithPuppeteer({ browser: 'firefox', executablePath, args, env });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Speaks the five WebDriver commands that we need; the client libraries ask for Node 22. */
export async function startWebKit({ env }) {
  const port = await freePort();
  const driver = await startProgram('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env,
  });
  const send = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until('the WebKit driver answers', () => send('GET', '/status').catch(() => false));
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    await send('POST', `${session}/window/rect`, SCREEN);
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (task, ...args) =>
        send('POST', `${session}/execute/sync`, { script: `return (${task})(...arguments)`, args }),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      stop: () => send('DELETE', session).finally(driver.stop),
    };
  } catch (error) {
    await driver.stop();
    throw error;
  }
}
