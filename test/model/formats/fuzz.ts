import { readReplay, verify } from '../../../src/model/index.js';
import { seededRandom } from '../../../src/model/random.js';
import { unlessRefused } from './arbitraries.js';
import { gameOf, WIN, WRITERS } from './replay-writers.js';

const FILES = Object.values(WRITERS).map((write) => write(gameOf(WIN)));

function mangle(bytes, random) {
  const at = random(bytes.length + 1);
  const other = FILES[random(FILES.length)];
  const from = random(other.length);
  return [
    () => bytes.slice(0, at),
    () => bytes.map((byte, index) => (index === at ? byte ^ (1 << random(8)) : byte)),
    () => bytes.map((byte, index) => (index === at ? [0, 255, random(256)][random(3)] : byte)),
    () =>
      Uint8Array.of(
        ...bytes.subarray(0, at),
        ...other.subarray(from, from + random(40)),
        ...bytes.subarray(at + random(9)),
      ),
  ][random(4)]();
}

/** Reads cut, flipped and spliced files. Throws at anything but a refusal or a game that holds up. */
export function fuzz(cases) {
  const counts = { read: 0, refused: 0 };
  for (let seed = 0; seed < cases; seed++) {
    const random = seededRandom(seed);
    let bytes = FILES[seed % FILES.length];
    for (let edits = 1 + random(3); edits; edits--) bytes = mangle(bytes, random);
    const replay = unlessRefused(() => readReplay(bytes));
    counts[replay ? 'read' : 'refused']++;
    if (!replay) continue;
    const { status, elapsedMs } = verify(replay.recording).state;
    const isSound =
      (replay.result === 'unfinished' || status === replay.result) &&
      elapsedMs === replay.elapsedMs &&
      replay.pointer.every(({ x, y, ms }) => Number.isFinite(x + y + ms));
    if (!isSound) throw new Error(`Case ${seed} gave a game that does not hold up.`);
  }
  return counts;
}
