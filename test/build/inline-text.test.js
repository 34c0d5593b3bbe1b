import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { keyByEnglish, planInlining } from '../../scripts/build/inline-text.mjs';
import { programOf } from './source.js';

function inlined(code, entries = '') {
  const source = `const SOME_TEXT = { youWon: 'You won!', ${entries} } as const; ${code}`;
  const program = programOf(source);
  const { english, sourceOf } = planInlining(program);
  return { english, source: sourceOf(program.getRootFileNames().at(-1)) };
}

describe('a text key', () => {
  it('gives way to its English, in the calls and in the language files', () => {
    const { english, source } = inlined("shell.t(won ? 'youWon' : other);");
    assert.equal(
      source,
      'const SOME_TEXT = { ...{},  } as const; shell.t(won ? "You won!" : other);',
    );
    assert.equal(
      keyByEnglish('register("es", { youWon: "youWon", kept: "b" })', english),
      'register("es", { "You won!": "youWon", kept: "b" })',
    );
  });

  const kept = {
    'it is also a string elsewhere': ["const key = 'youWon'; t(key);"],
    'it is a key in a loop': ['for (const key in { youWon: 1 }) t(key);'],
    'it is a key in a list': ['Object.keys({ youWon: 1 }).map(t);'],
    'it is a key in a type': ['declare const key: keyof { youWon: 1 }; t(key);'],
    'it is split from a string': ["'youWon youLost'.split(' ').map(t);"],
    'it is read from its section': ['SOME_TEXT.youWon;'],
    'a template could spell it': ['t(`you${result}`);'],
    'a template that is cast could spell it': ['const key = `${who}Won` as CommonKey;'],
    'a sum could spell it': ["t(('you' + result) as CommonKey);"],
    'another refuse is given it': ["refuse('youWon');"],
    'another key has the same English': ['', "cheer: 'You won!'"],
    'its English is another key': ['', "'You won!': 'Hooray'"],
  };
  for (const [why, [code, entries]] of Object.entries(kept)) {
    it(`stays when ${why}`, () => assert.ok(!inlined(code, entries).english.has('youWon')));
  }

  it('stays for a plural', () => {
    assert.ok(!inlined("t('mines')", "mines: { other: 'Mines' }").english.has('mines'));
  });
});
