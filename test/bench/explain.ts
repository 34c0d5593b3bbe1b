// npm run bench explain: how often a step of three or more numbers can be spelled out.
import { explain } from '../../src/model/index.js';
import { stuckPositions } from '../model/solver/stuck-positions.js';

const GAMES = 2000;
const counts: Record<string, number> = {};
const times: number[] = [];
for (const { board, mines } of stuckPositions('expert', GAMES)) {
  const began = performance.now();
  const { argument, links } = explain(board, mines)!.at(-1)!;
  times.push(performance.now() - began);
  const kind = links ? `${links.length} links` : argument;
  counts[kind] = (counts[kind] ?? 0) + 1;
}
times.sort((a, b) => a - b);
console.log(`${times.length} positions of ${GAMES} Expert games that no two numbers decide`);
console.table(Object.entries(counts).sort());
console.log(
  `median ${times[times.length >> 1].toFixed(1)} ms, worst ${times.at(-1)!.toFixed(0)} ms`,
);
