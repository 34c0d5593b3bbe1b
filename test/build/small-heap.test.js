import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';

const loneTwos = (side) => `probabilities(
  Array.from({ length: ${side} }, (_, row) => (row % 3 === 1 ? '.2.' : '...').repeat(${side / 3})),
  ${(side / 3) ** 2 * 2})`;

const JOBS = {
  'chances on 750 × 750 of lone 2s': [loneTwos(750), /work limit/],
  'the largest such board that is not refused at once': [loneTwos(333), /work limit/],
  'a layout of 100 million rows': ['new Minesweeper({ layout: new Array(1e8) })', /at most 1000/],
  'such a layout as text': ["threeBV('X. '.repeat(3e7))", /at most 1000/],
  'such a position': ["new Minesweeper({ layout: 'X. ..', position: new Array(1e8) })", /at most/],
};

for (const [name, [job, answer]] of Object.entries(JOBS)) {
  it(`the model answers ${name} in a 256 MB heap`, () => {
    const code = `import { Minesweeper, probabilities, threeBV } from './dist/model.js';
      try { ${job}; console.log('done') } catch ({ message }) { console.log(message) }`;
    const options = ['--max-old-space-size=256', '--input-type=module', '-e', code];
    assert.match(execFileSync(process.execPath, options, { encoding: 'utf8' }), answer);
  });
}
