// `sgt-mines`, the generator that ours are timed beside.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';

/** The peer's CPU time as the shell's `times` reports it, or null if it cannot be run. */
export function peerMs(board, count) {
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const script = 'sgt-mines --generate "$0" "$1" > /dev/null && times';
  const { status, stdout } = spawnSync('bash', ['-c', script, count, board], { env });
  if (status !== 0) return null;
  const [user, system] = [...String(stdout).matchAll(/(\d+)m([\d.,]+)s/g)]
    .slice(2)
    .map(([, minutes, seconds]) => 60 * minutes + Number(seconds.replace(',', '.')));
  return 1000 * (user + system);
}
