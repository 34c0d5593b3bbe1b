import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyMarkup, minifyTemplates } from '../../scripts/build/markup.mjs';

describe('minified markup', () => {
  const cases = {
    'drops white space beside blocks': ['<div>\n  <p> a </p>\n</div>', '<div><p>a</p></div>'],
    'keeps a space between inline elements': ['<b>a</b>\n  <x-y></x-y>', '<b>a</b> <x-y></x-y>'],
    'keeps a no-break space': ['<p>\u00a0a</p>', '<p>\u00a0a</p>'],
    'leaves attribute values alone': ['<a\n  title="a >  b"\n>', '<a title="a >  b">'],
    'leaves preformatted text alone': ['<pre> a\n  b</pre>', '<pre> a\n  b</pre>'],
    'drops comments': ['a<!-- <b> -->b', 'ab'],
  };
  for (const [name, [markup, minified]] of Object.entries(cases)) {
    it(name, () => assert.equal(minifyMarkup(markup), minified));
  }
});

describe('a minified template', () => {
  const cases = {
    'keeps the space between bindings': ['html`<p>\n ${a}\n ${b}\n</p>`', 'html`<p>${a} ${b}`'],
    'keeps a binding apart from a closing slash': ['svg`<use x=${a} />`', 'svg`<use x=${a} />`'],
    'is minified inside another': ['html`<p> ${html`<p> a`}`', 'html`<p>${html`<p>a`}`'],
    'loses only the end tags that come last': [
      'html`<b>a</b><i><b>b</b></i>`',
      'html`<b>a</b><i><b>b`',
    ],
    'closes raw text': ['html`<p><textarea></textarea></p>`', 'html`<p><textarea></textarea>`'],
    'closes a cell before a binding': [
      'html`<td>a</td><td>b</td>${c}`',
      'html`<td>a<td>b</td>${c}`',
    ],
    'loses the quotes of plain words': [
      'html`<a b="c" d="e f" g="">h="i" `',
      'html`<a b=c d="e f" g="">h="i" `',
    ],
    'keeps the quotes before a closing slash': ['svg`<use x="1" />`', 'svg`<use x="1"/>`'],
    'keeps its escapes': ['html`\\` \\${ \\\\`', 'html`\\` \\${ \\\\`'],
    'is plain ASCII': ['html`×`', 'html`\\u00d7`'],
    'is only one that lit reads': ['`<p>  a`; css`a  b`', '`<p>  a`; css`a  b`'],
  };
  for (const [name, [source, minified]] of Object.entries(cases)) {
    it(name, () => assert.equal(minifyTemplates(source), minified));
  }
});
