import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dropUnusedHooks } from '../../scripts/build/unused-hooks.mjs';

const HOOKS = { bar: { 'common/frame.ts': { members: ['draw'], code: [['view.bar && …', '0']] } } };
const FRAME = 'class A { draw() {} render(view) { return view.bar && this.draw(); } }';

function frameWith(game, frame = FRAME) {
  const warnings = [];
  const pieces = [
    { path: 'src/components/common/frame.ts', text: frame },
    { path: 'src/components/mahjongg/view.ts', text: game },
  ];
  const [{ text }] = dropUnusedHooks(pieces, HOOKS, (warning) => warnings.push(warning));
  return [text, warnings.length];
}

describe('a shared part', () => {
  it('goes when the game never wakes it', () => {
    assert.deepEqual(frameWith('show({});'), ['class A {  render(view) { return 0; } }', 0]);
  });

  it('stays when the game supplies its property', () => {
    assert.deepEqual(frameWith('show({ bar });'), [FRAME, 0]);
  });

  it('stays, with a warning, when its code has changed', () => {
    const changed = FRAME.replace('&&', '??');
    assert.deepEqual(frameWith('', changed), [changed, 1]);
  });

  it('stays, with a warning, when other code calls its method', () => {
    assert.deepEqual(frameWith('new A().draw();'), [FRAME, 1]);
  });
});
