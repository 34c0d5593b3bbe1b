// Projects outside the checkout that install the package as a user would.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const scratch = await mkdtemp(join(tmpdir(), 'mines-package-'));
after(() => rm(scratch, { recursive: true }));

const newFolder = () => mkdtemp(join(scratch, 'project-'));

// What `npm test` says about this checkout must not reach an npm that runs somewhere else.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    // Node's own message leaves out the standard output, where tsc reports.
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export async function pack() {
  // `npm test` has just built dist/.
  const args = ['pack', '--ignore-scripts', '--json', '--pack-destination', scratch];
  const [{ filename, files }] = JSON.parse(await run('.', 'npm', ...args));
  return { tarball: join(scratch, filename), paths: files.map((file) => file.path) };
}

/** Commits the work tree, without what git ignores, to a new repository, and gives its folder. */
async function freshClone() {
  const repository = await newFolder();
  const listed = await run(
    '.',
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const path of listed.split('\0').filter(existsSync)) await cp(path, join(repository, path));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy the work tree');
  return repository;
}

export async function gitUrl() {
  return `git+${pathToFileURL(await freshClone())}`;
}

/** Runs `npm pack` where nothing is installed or built yet, and gives the tarball's path. */
export async function packFreshClone(...options) {
  const clone = await freshClone();
  const printed = await run(clone, 'npm', 'pack', ...options);
  return join(clone, printed.trim().split('\n').at(-1));
}

/** Installs `source` into an empty folder, or into a copy of the project `template`. */
export async function install(source, template) {
  const folder = await newFolder();
  const filter = (path) => !/(node_modules|package-lock\.json)$/.test(path);
  if (template) await cp(template, folder, { recursive: true, filter });
  else await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', `mines-game@${source}`);
  return folder;
}
