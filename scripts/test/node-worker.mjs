// Runs each test file that the runner sends it. The files share this process and its browser.
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { closeBrowsers } from '../../test/e2e/support/launch.js';

process.on('message', (file) => describe(file, () => import(pathToFileURL(file).href)));
process.on('disconnect', closeBrowsers);
