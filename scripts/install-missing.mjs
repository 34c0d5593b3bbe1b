// Lets a command work on a fresh clone: installs the locked packages unless they are there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing the missing packages with npm ci.');
  // No package needs its install script, and our own `prepare` would only build ahead of time.
  const options = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  // Under `npm pack --dry-run`, the install would inherit that option and install nothing.
  execSync(`npm ci ${options} --no-dry-run`, { stdio: 'inherit' });
}
