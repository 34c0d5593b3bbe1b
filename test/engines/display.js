import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

export const SCREEN = { width: 1200, height: 1000 };

/** Starts a program. The function it gives ends it and waits until it is gone. */
export async function startProgram(command, args, options) {
  const child = spawn(command, args, { stdio: 'ignore', ...options });
  await once(child, 'spawn');
  const exit = once(child, 'exit');
  return { child, stop: () => (child.kill(), exit) };
}

/**
 * Starts an X display of our own. Input goes through it, as a person's does, because input sent by
 * a browser's driver bypasses the browser's own shortcuts.
 */
export async function startDisplay() {
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const args = ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp', '-noreset'];
  const { child, stop } = await startProgram('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(child.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11' };
  delete env.WAYLAND_DISPLAY;
  const xdotool = async (...words) =>
    (await promisify(execFile)('xdotool', words.map(String), { env })).stdout.trim();
  return { env, xdotool, stop };
}
