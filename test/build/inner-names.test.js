import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { findInnerNames } from '../../scripts/build/inner-names.mjs';
import { programOf } from './source.js';

function isShortened(source, name = 'word') {
  const program = programOf(`export class Own { word = 1; }\n${source}`);
  return findInnerNames(program, ['Game']).inner.includes(name);
}

describe('a property name', () => {
  const shortened = {
    'read from its class': 'const { word } = new Own(); new Own().word;',
    'in an interface of ours': 'interface A { word: number } const a: A = { word: 1 };',
    'passed through a generic list': 'const all: Own[] = []; all.push(new Own()); all[0].word;',
    'private on the public element': 'class Game { private word = 1; }',
    'internal on the public element': 'class Game {\n/** @internal */\nword = 1; }',
  };
  for (const [where, source] of Object.entries(shortened)) {
    it(`is shortened when ${where}`, () => assert.ok(isShortened(source)));
  }

  const kept = {
    'public on the public element': 'class Game { word = 1; }',
    "deep in the public element's state": 'class Game { get state() { return [{ word: 1 }]; } }',
    'given to a public method': 'class Game { play(options: { word: number }) {} }',
    'read from parsed data': 'JSON.parse("1").word;',
    'in a type that parsed data is cast to': 'JSON.parse("1") as { deep: Own[] };',
    'in a type that data is checked for': 'declare function is(data: unknown): data is Own;',
    'picked from a dictionary': 'const { word } = {} as Record<string, number>;',
    'put into a dictionary': 'const values: Record<string, number> = { word: 1 };',
    'shared under a symbol': 'const shared = globalThis as Record<symbol, Own>;',
    'sent as an untyped detail': 'declare function emit(detail: object): void; emit(new Own());',
    'saved by a callback': 'const own = () => new Own(); const save: () => unknown = own;',
    'bound in a template': 'String.raw`<a .word=${1}></a>`;',
    'reached by a computed key': 'declare const key: keyof Own; new Own()[key];',
    'looked for by name': '"word" in new Own();',
    'listed as a key': 'Object.keys(new Own());',
    'stored with its instance': 'JSON.stringify(new Own());',
    'stored as a copy': 'const data = { ...new Own() }; JSON.stringify({ data });',
  };
  for (const [where, source] of Object.entries(kept)) {
    it(`is kept when ${where}`, () => assert.ok(!isShortened(source)));
  }

  const platform = {
    'overrides a member': ['class Day extends Date { getDay() { return 0; } }', 'getDay'],
    'is an option': [
      'const o = { month: "long" as const }; new Date().toLocaleString("en", o);',
      'month',
    ],
    'is assigned': ['Object.assign(/a/, { lastIndex: 1 });', 'lastIndex'],
    'stands for a member': ['const text: { trim(): string } = new String();', 'trim'],
    'is a hook': ['class Cell { connectedCallback() {} }', 'connectedCallback'],
  };
  for (const [how, [source, name]] of Object.entries(platform)) {
    it(`is kept when it ${how} of the platform's`, () => assert.ok(!isShortened(source, name)));
  }
});
