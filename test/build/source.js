import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { typescriptProgram } from '../../scripts/build/program.mjs';

// Inside the checkout, so that a source can import lit.
const folder = mkdtempSync('node_modules/.build-test-');
after(() => rmSync(folder, { recursive: true }));

/** The compiler's view of one made-up source file. */
export function programOf(source, lib = ['lib.es2015.d.ts']) {
  const path = join(folder, 'source.ts');
  writeFileSync(path, source);
  return typescriptProgram([path], { lib });
}
