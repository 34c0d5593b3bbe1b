import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { env } = process;
const isRoot = process.getuid?.() === 0;

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

const combine = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));

export const findProgram = (...names) =>
  combine((env.PATH ?? '').split(delimiter), names).find(existsSync);

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export function findChromium() {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, but there is no such file.`);
  }
  const onMac = combine(
    ['/Applications', join(homedir(), 'Applications')],
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `${app}.app/Contents/MacOS/${app}`,
    ),
  );
  const onWindows = combine(
    [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']],
    [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  );
  return (
    findProgram(
      'google-chrome-stable',
      'google-chrome',
      'chromium',
      'chromium-browser',
      'microsoft-edge',
    ) ?? [...onMac, ...onWindows].find(existsSync)
  );
}

/**
 * Chromium's engine with no window, toolbar or extensions, which opens a page in a third of the
 * time. Where it is not installed, or CHROME_PATH names a browser, this is the whole browser.
 */
export const findHeadlessShell = () =>
  (!env.CHROME_PATH && findProgram('chromium-headless-shell', 'chrome-headless-shell')) ||
  findChromium();

const APT_INSTALL = 'apt-get install -y --no-install-recommends chromium chromium-headless-shell';
const INSTALL_COMMANDS = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

/** Finds a browser. With none, installs Debian's if we are root, or else exits with advice. */
export function ensureChromium() {
  const hasApt = findProgram('apt-get');
  if (!findChromium() && isRoot && hasApt) {
    console.log(`No Chrome or Chromium was found, so installing one: ${APT_INSTALL}`);
    // A package source that is out of reach need not be the one that has Chromium.
    spawnSync('apt-get', ['update'], { stdio: 'inherit' });
    execSync(APT_INSTALL, { stdio: 'inherit', env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  if (findChromium()) return;
  const command =
    INSTALL_COMMANDS[process.platform] ?? `sudo ${hasApt ? APT_INSTALL : 'dnf install chromium'}`;
  console.error(`No Chrome, Chromium or Edge was found. Set CHROME_PATH, or run:\n  ${command}`);
  process.exit(1);
}
