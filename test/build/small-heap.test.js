import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { buildSync } from 'esbuild';

const loneTwos = (side) => `probabilities(
  Array.from({ length: ${side} }, (_, row) => (row % 3 === 1 ? '.2.' : '...').repeat(${side / 3})),
  ${(side / 3) ** 2 * 2})`;

const JOBS = {
  'chances on 750 × 750 of lone 2s': [loneTwos(750), /work limit/],
  'the largest such board that is not refused at once': [loneTwos(333), /work limit/],
  'a layout of 100 million rows': ['new Minesweeper({ layout: new Array(1e8) })', /at most 1000/],
  'such a layout as text': ["threeBV('X. '.repeat(3e7))", /at most 1000/],
  'a file of 5 MB of short rows': ["readBoard('X.\\n'.repeat(1666666))", /at most 1000/],
  'those rows on one line': ["readBoard('X. '.repeat(1666666))", /at most 1000/],
  'those rows in a replay': [
    "readBoard('Width: 2\\nBoard:\\n' + '*0\\n'.repeat(1666666))",
    /at most/,
  ],
  'such a position': ["new Minesweeper({ layout: 'X. ..', position: new Array(1e8) })", /at most/],
};

for (const [name, [job, answer]] of Object.entries(JOBS)) {
  it(`the model answers ${name} in a 256 MB heap`, () => {
    const code = `import { Minesweeper, probabilities, readBoard, threeBV } from './dist/model.js';
      try { ${job}; console.log('done') } catch ({ message }) { console.log(message) }`;
    const options = ['--max-old-space-size=256', '--input-type=module', '-e', code];
    assert.match(execFileSync(process.execPath, options, { encoding: 'utf8' }), answer);
  });
}

/** The elements' readers are not in `model.js`. */
const READERS = `
  import { hideWordsIn } from './src/components/controls/hidden-controls.ts';
  import { Minesweeper, verify } from './src/model/index.ts';
  import { checkMessages } from './src/text/messages.ts';`;

const PAST_A_LIMIT = {
  'a recording': "verify('r1' + '.A'.repeat(3e7))",
  'a link': "new Minesweeper({ challenge: 'v1' + '%2E1'.repeat(2e7) })",
  '`hide`': "hideWordsIn('no '.repeat(2e7))",
  'a message': "checkMessages({ close: 'a'.repeat(6e7) }, {})",
  '`messages`': "checkMessages({ ...new Array(1e6).fill('a') }, {})",
};

for (const [name, job] of Object.entries(PAST_A_LIMIT)) {
  it(`${name} past its limit is refused in a 256 MB heap`, () => {
    const contents = `${READERS} try { ${job} } catch ({ code }) { console.log(code) }`;
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      write: false,
    }).outputFiles;
    const answer = execFileSync(process.execPath, ['--max-old-space-size=256'], { input: text });
    assert.equal(String(answer).trim(), 'limit');
  });
}
