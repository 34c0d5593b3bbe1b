import { expect } from '@open-wc/testing';
import { attributesOf, valueOf } from '../../../src/page/embed/options/attributes.js';
import { FIRST_OPTIONS } from '../../../src/page/embed/options/options.js';

it('the chances of a diagram do not give a puzzle away', () => {
  const namesFor = (preset) =>
    attributesOf({ ...FIRST_OPTIONS, preset, chances: 'on' }).map(({ name }) => name);
  expect(namesFor('diagram')).to.include('chances');
  expect(namesFor('puzzle')).not.to.include('chances');
});

describe('rows typed into the Embed builder', () => {
  it('go on one line, as the same rows', () => {
    expect(valueOf('position', '. . . . .\n1 1 2 1 1\n')).to.equal('..... 11211');
    expect(valueOf('layout', 'X . .\n. . .')).to.equal('X.. ...');
  });

  it('keep their lines if they cannot be read, so that they are still refused', () => {
    expect(valueOf('position', '. . .\n1 1')).to.equal('. . .\n1 1');
  });
});
