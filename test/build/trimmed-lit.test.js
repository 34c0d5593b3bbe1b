import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkLitUse } from '../../scripts/build/lit-use.mjs';
import { cut } from '../../scripts/build/cut.mjs';
import { programOf } from './source.js';

describe('a cut', () => {
  const source = 'class A { b() {} c() { if (d) wrap(wrap(e).f).g(); } }';

  it('takes out members, expressions and identities', () => {
    const cuts = { members: ['b'], identities: ['wrap'], code: [['d', 'true']] };
    assert.equal(cut(source, cuts), 'class A {  c() { if (true) e.f.g(); } }');
  });

  it('stops the build when lit no longer holds its code', () => {
    assert.throws(() => cut(source, { members: ['gone'] }), /no longer holds:\ngone/);
    assert.throws(() => cut(source, { code: [['if (gone) …', '']] }), /no longer holds/);
  });
});

describe('the use of lit', () => {
  const element = (members) => `class A extends LitElement { render() {} ${members} }`;
  const check = (source) =>
    checkLitUse(programOf(`import { html, LitElement, render } from 'lit';\n${source}`));

  it('may bind text, attributes, properties and events', () => {
    check(element('b = () => html`<a c=${1} d="e ${2} ${3}" .f=${4} @g=${this.b}>${5}</a>`;'));
  });

  const refused = {
    'a directive': ["import { repeat } from 'lit/directives/repeat.js';", /export repeat/],
    'a boolean binding': ['html`<a ?hidden=${1}></a>`;', /\?name bindings/],
    'an element binding': ['html`<a ${1}></a>`;', /this markup/],
    'a binding in single quotes': ["html`<a b='${1}'></a>`;", /this markup/],
    'a binding in raw text': ['html`<textarea>${1}</textarea>`;', /this markup/],
    'a binding in a comment': ['html`<!-- ${1} -->`;', /this markup/],
    'a > in an attribute': ['html`<a b="c>d" e=${1}></a>`;', /this markup/],
    'render options': ['render(1, document.body, {});', /options for render/],
    reflection: [element('static properties = { b: { reflect: true } };'), /reflect: true/],
    'a number property': [element('static properties = { b: { type: Number } };'), /type: Number/],
    'an accessor': [element('static properties = { b: {} }; set b(c) {}'), /accessor/],
    'a method that is cut': [element('b() { this.removeController(this); }'), /removeController/],
    'an override that is cut': [element('static shadowRootOptions = {};'), /shadowRootOptions/],
    'an unbound listener': [element('b() { html`<a @c=${this.b}></a>`; }'), /arrow function/],
    'inherited properties': [`${element('')} class B extends A {}`, /extend another/],
  };
  for (const [what, [source, message]] of Object.entries(refused)) {
    it(`stops the build at ${what}`, () => assert.throws(() => check(source), message));
  }
});
