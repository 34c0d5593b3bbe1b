// Shows that reading a replay grows in step with the file. `replays fuzz [cases]` mangles files.
import { readReplay } from '../../src/model/index.js';
import { fuzz } from '../model/formats/fuzz.js';
import { gameOf, WIN, WRITERS } from '../model/formats/replay-writers.js';
import { median } from './median.js';

/** The largest real replay that we know has 128 kB. */
const SIZES = [128_000, 1_280_000];
const ROUNDS = 7;

/** A win, with as many moves of the mouse in its middle as make a file of about this size. */
function fileOf(write, size) {
  const { layout, events } = gameOf(WIN);
  const withMoves = (count) => {
    const moves = Array.from({ length: count }, (_, at) => ['mv', 200, at % 100, 40]);
    return write({ layout, events: events.slice(0, 2).concat(moves, events.slice(2)) });
  };
  return withMoves(Math.round((1000 * size) / (withMoves(1000).length - withMoves(0).length)));
}

function measure(bytes) {
  globalThis.gc();
  const [heap, start] = [process.memoryUsage().heapUsed, performance.now()];
  const replay = readReplay(bytes);
  const ms = performance.now() - start;
  globalThis.gc();
  return { ms, megabytes: (process.memoryUsage().heapUsed - heap) / 1e6, result: replay.result };
}

function compareSizes() {
  const table = {};
  for (const name of ['RAWVF', 'AVF 0.52', 'RMV 2', 'EVF 4', 'MVF 0.96', 'MVF 2007']) {
    const files = SIZES.map((size) => fileOf(WRITERS[name], size));
    const rounds = Array.from({ length: ROUNDS }, () => files.map(measure));
    const overRounds = (figure) => +median(rounds.map(figure)).toPrecision(3);
    table[name] = {
      'ms at 1.28 MB': overRounds(([, large]) => large.ms),
      'against 128 kB': overRounds(([small, large]) => large.ms / small.ms),
      'MB kept': overRounds(([, large]) => large.megabytes),
      'MB against 128 kB': overRounds(([small, large]) => large.megabytes / small.megabytes),
    };
  }
  console.table(table);
}

if (process.argv[2] === 'fuzz') console.log(fuzz(Number(process.argv[3] ?? 1_000_000)));
else compareSizes();
