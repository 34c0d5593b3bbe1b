import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { findInnerNames } from '../../scripts/build/inner-names.mjs';
import { typescriptProgram } from '../../scripts/build/program.mjs';

const folder = mkdtempSync(join(tmpdir(), 'mines-names-'));
after(() => rmSync(folder, { recursive: true }));

function innerNamesOf(source) {
  const path = join(folder, 'source.ts');
  writeFileSync(path, `export class Own { word = () => 1; }\n${source}`);
  return findInnerNames(typescriptProgram([path], { lib: ['lib.es5.d.ts'] }), 'Game');
}

describe('the name of a class member', () => {
  const shortened = {
    'read from its class': 'const { word } = new Own(); new Own().word();',
    'a function in an interface of ours':
      'interface A { word(): void } const a: A = { word() {} };',
    'private on the public element': 'class Game { private word = 1; }',
  };
  for (const [where, source] of Object.entries(shortened)) {
    it(`is shortened when ${where}`, () => assert.deepEqual(innerNamesOf(source), ['word']));
  }

  const kept = {
    'also a key of plain data': 'interface Saved { word: number }',
    'public on the public element': 'class Game { word = 1; }',
    'read from parsed data': 'JSON.parse("1").word;',
    'picked from a dictionary': 'const { word } = {} as Record<string, number>;',
    'a key in a table of functions': 'const listeners = { word() {} };',
    'bound in a template': 'String.raw`<a .word=${1}></a>`;',
    'reached by a computed key': 'declare const key: keyof Own; new Own()[key];',
    'listed as a key': 'Object.keys(new Own());',
    'stored with its instance': 'JSON.stringify(new Own());',
    'spread into plain data': 'const data = { ...new Own() };',
  };
  for (const [where, source] of Object.entries(kept)) {
    it(`is kept when ${where}`, () => assert.deepEqual(innerNamesOf(source), []));
  }

  it('is kept when it overrides a member that is not ours', () => {
    assert.deepEqual(innerNamesOf('class Day extends Date { getDay() { return 0; } }'), ['word']);
  });
});
