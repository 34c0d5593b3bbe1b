// What an editor reads: type declarations and the custom elements manifest.
import { readFile, writeFile } from 'node:fs/promises';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import ts from 'typescript';
import { typescriptProgram } from './program.mjs';

export const classNameOf = (tag) =>
  tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

export async function writeDeclarations(tags) {
  const entries = [...tags.map((tag) => `src/${tag}.ts`), 'src/model/index.ts'];
  const { diagnostics } = typescriptProgram(entries, {
    noEmit: false,
    // `npm run typecheck` does the checking.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: 'src',
    outDir: 'dist/types',
  }).emit();
  if (diagnostics.length)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));

  // A game bundle exports no value, so its declarations must offer none.
  for (const tag of tags) {
    await writeFile(`dist/${tag}.d.ts`, `export type * from './types/${tag}.js';\n`);
  }
  await writeFile('dist/model.d.ts', `export * from './types/model/index.js';\n`);
  await writeFile('dist/locale.d.ts', 'export {};\n');
}

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** Describes the public elements alone, each as the one thing that its bundle defines. */
export async function writeManifest(tags) {
  const paths = ts.sys.readDirectory('src/components', ['.ts']);
  const parse = async (path) =>
    analyzerTs.createSourceFile(path, await readFile(path, 'utf8'), ts.ScriptTarget.ES2022, true);
  const manifest = create({ modules: await Promise.all(paths.map(parse)), plugins: litPlugin() });
  const classes = manifest.modules.flatMap((module) => module.declarations);

  manifest.modules = tags.map((tag) => {
    const name = classNameOf(tag);
    const element = classes.find((declaration) => declaration.name === name);
    if (!element) throw new Error(`The analyzer found no class ${name} for <${tag}>.`);
    const path = `dist/${tag}.js`;
    const members = element.members.filter(isPublic);
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ ...element, members, tagName: tag, customElement: true }],
      exports: [
        { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
      ],
    };
  });
  await writeFile('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
