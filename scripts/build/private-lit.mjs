// lit meets polyfills, decorators and other copies of itself through globals. A bundle needs none
// of them and must leave the host's window as it found it, so those few expressions are cut.
// The bundle tests compare the window before and after loading, which catches a change in lit.
import { readFile } from 'node:fs/promises';

export const LIT_NOTICE = '/*! Includes lit: Copyright 2017 Google LLC, BSD-3-Clause */\n';

const GLOBAL_HOOKS = [
  /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g,
  /\w+\.\w+(Polyfill|Hydrate)Support\b/g,
  /Symbol\.metadata\?\?=Symbol\("metadata"\)/g,
  /\w+\.litPropertyMetadata\?\?=new WeakMap/g,
  /litPropertyMetadata\.get\(\w+\)/g,
];

export const privateLit = {
  name: 'private-lit',
  setup(build) {
    build.onResolve({ filter: /^lit\/decorators/ }, () => ({
      errors: [{ text: "lit's decorators need a global. Use `static properties` instead." }],
    }));
    build.onLoad({ filter: /(reactive-element|lit-element|lit-html)\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return { contents: GLOBAL_HOOKS.reduce((js, hook) => js.replace(hook, '(void 0)'), source) };
    });
  },
};
