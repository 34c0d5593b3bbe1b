import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { arrange } from '../../scripts/build/arrange.mjs';

describe('arranging', () => {
  it('puts first what runs no code, and makes functions into arrows', () => {
    assert.equal(
      arrange('go();var a=[1],b=new Map;function c(d){return{d}}function e(){return f(),1}'),
      'var a=[1],c=d=>({d}),e=()=>(f(),1);go();var b=new Map;',
    );
  });

  const values = ['b', '[b]', '{...b}', '{[b]:1}', 'b()', '`${b}`', 'class extends b{}'];
  for (const value of [...values, 'class{static c=b}', 'class{static{b()}}']) {
    it(`leaves ${value} in its place`, () => {
      assert.equal(arrange(`go();var a=${value};`), `go();var a=${value};`);
    });
  }

  for (const code of [
    'function*a(){}',
    'function a(){this.b}',
    'function a(){arguments}',
    'function a(){}new a;',
  ]) {
    it(`makes no arrow of ${code}`, () => assert.equal(arrange(code), code));
  }
});
