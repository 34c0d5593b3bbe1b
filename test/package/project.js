// Projects outside the checkout that install the package as a user would.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const scratch = mkdtempSync(join(tmpdir(), 'mines-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtemp(join(scratch, 'project-'));

// What `npm test` says about this checkout must not reach an npm that runs somewhere else.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);
// As variables, these also reach the npm that prepares a git URL.
Object.assign(env, {
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
});

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    // Node's own message leaves out the standard output, where tsc reports.
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Copies the work tree, without what git ignores, and gives the copy's folder. */
async function copyWorkTree() {
  const folder = await newFolder();
  const options = ['-z', '--cached', '--others', '--exclude-standard'];
  const listed = await run('.', 'git', 'ls-files', ...options);
  for (const path of listed.split('\0').filter(existsSync)) await cp(path, join(folder, path));
  return folder;
}

/** Packs the dist/ that `npm test` has just built. */
export async function pack() {
  const folder = await copyWorkTree();
  await cp('dist', join(folder, 'dist'), { recursive: true });
  // Even with --ignore-scripts, npm 10 would run `prepare`, and so build again.
  await run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
  const [{ filename, files }] = JSON.parse(await run(folder, 'npm', 'pack', '--json'));
  return { tarball: join(folder, filename), paths: files.map((file) => file.path) };
}

/** Commits the work tree to a new repository, and gives its URL. */
export async function gitUrl() {
  const repository = await copyWorkTree();
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy the work tree');
  return `git+${pathToFileURL(repository)}`;
}

/** Installs `source` into an empty folder, or into a copy of the project `template`. */
export async function install(source, template) {
  const folder = await newFolder();
  const filter = (path) => !/(node_modules|package-lock\.json)$/.test(path);
  if (template) await cp(template, folder, { recursive: true, filter });
  else await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', `mines-game@${source}`);
  return folder;
}
