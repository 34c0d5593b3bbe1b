import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { keyByEnglish, planInlining } from '../../scripts/build/inline-text.mjs';

function inlined(code, entries = '') {
  const source = `const SOME_TEXT = { youWon: 'You won!', ${entries} } as const; ${code}`;
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true);
  const { english, sourceOf } = planInlining([file]);
  return { english, source: sourceOf(file) };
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
    'it is also a property name': ['for (const key in { youWon: 1 }) t(key);'],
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
