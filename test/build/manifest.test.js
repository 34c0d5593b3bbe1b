import assert from 'node:assert/strict';
import { it } from 'node:test';
import { manifestOf } from '../../scripts/build/editor-support.mjs';

const SOURCE = `
  export class SampleGame extends LitElement {
    static properties = {
      level: {},
      state: { attribute: false },
      reactiveState: { state: true },
      privateProperty: {},
      internalProperty: {},
      /** @internal */
      internalEntry: {},
    };
    declare level: string;
    declare private privateProperty: string;
    /** @internal */
    declare internalProperty: string;
    #hashField = 1;
    private privateField = 1;
    protected protectedField = 1;
    /** @internal */
    internalField = 1;
    /** @internal */
    get internalGetter() {}
    restart() {}
    #hashMethod() {}
    private privateMethod() {}
    protected protectedMethod() {}
    /** @internal */
    internalMethod() {}
  }`;

it('the manifest lists the public members and attributes, and no others', () => {
  const { modules } = manifestOf(['sample-game'], { 'sample-game.ts': SOURCE });
  const [{ members, attributes }] = modules[0].declarations;
  const namesOf = (list) => list.map(({ name }) => name).sort();
  assert.deepEqual(namesOf(members), ['level', 'restart', 'state']);
  assert.deepEqual(namesOf(attributes), ['level']);
});
