import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from '../../../scripts/chromium.mjs';

export function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGS, ...args],
    ...options,
  });
}

const browsers = new Map();

/** The one browser that this process has of this program. */
export function sharedBrowser(executablePath) {
  if (!browsers.has(executablePath))
    browsers.set(executablePath, launchChromium({ executablePath }));
  return browsers.get(executablePath);
}

export function closeBrowsers() {
  return Promise.all([...browsers.values()].map(async (browser) => (await browser).close()));
}
