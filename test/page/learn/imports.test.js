import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';

async function rulesBrokenBy(path) {
  const filePath = 'src/page/learn/index.ts';
  const [{ messages }] = await new ESLint().lintText(`import '${path}';`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it('Learn may import the public model, and nothing behind it', async () => {
  assert.deepEqual(await rulesBrokenBy('../../model/index.js'), []);
  for (const path of ['model/solver/hint.js', 'components/mines/mines-game.js', 'page/keys.js']) {
    assert.deepEqual(await rulesBrokenBy(`../../${path}`), ['import-x/no-restricted-paths'], path);
  }
});
