// npm run bench tabs [seed]: a million steps of the simulated tabs, and what they reached.
import { simulate } from '../model/play/simulation.js';

const seed = Number(process.argv[2] ?? 1);
for (const [game, runs] of Object.entries({
  mines: 8_000,
  'chosen sizes': 8_000,
  mahjongg: 4_400,
})) {
  console.log(game, await simulate(game, { seed, runs }));
}
