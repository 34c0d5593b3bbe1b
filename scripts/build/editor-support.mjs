// What an editor reads: type declarations and the custom elements manifest.
import { writeFile } from 'node:fs/promises';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import ts from 'typescript';
import { jsxTypes } from './jsx-types.mjs';

const classNameOf = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

export async function writeDeclarations(manifest) {
  const elements = manifest.modules.map(({ declarations }) => declarations[0]);
  const tags = elements.map(({ tagName }) => tagName);
  const entries = [...tags.map((tag) => `src/${tag}.ts`), 'src/model/index.ts'];
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(['src/assets.d.ts', ...entries], {
    ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
    noEmit: false,
    // `npm run typecheck` does the checking.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: 'src',
    outDir: 'dist/types',
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));

  // A game bundle exports no value, so its declarations must offer none.
  for (const element of elements) {
    const types = `export type * from './types/${element.tagName}.js';\n`;
    await writeFile(`dist/${element.tagName}.d.ts`, types + jsxTypes(element));
  }
  await writeFile('dist/model.d.ts', `export * from './types/model/index.js';\n`);
  await writeFile('dist/locale.d.ts', 'export {};\n');
}

const isInternal = (node) =>
  analyzerTs.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');
const isState = (node) =>
  node.initializer?.properties?.some((option) => option.getText() === 'state: true');

/** The analyzer takes all of `static properties` to be public, be it state or marked internal. */
const hideInnerProperties = {
  name: 'hide-inner-properties',
  analyzePhase({ node, moduleDoc }) {
    if (!node.name || !(isInternal(node) || isState(node))) return;
    const owner = analyzerTs.findAncestor(node, analyzerTs.isClassDeclaration)?.name?.text;
    const members = moduleDoc.declarations.find(({ name }) => name === owner)?.members;
    const member = members?.find(({ name }) => name === node.name.text);
    if (member) member.privacy = 'private';
  },
};

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** Describes the public elements alone, each as the one thing that its bundle defines. */
export function manifestOf(tags, sourceByPath) {
  const modules = Object.entries(sourceByPath).map(([path, source]) =>
    analyzerTs.createSourceFile(path, source, analyzerTs.ScriptTarget.ES2022, true),
  );
  const manifest = create({ modules, plugins: [...litPlugin(), hideInnerProperties] });
  const classes = manifest.modules.flatMap((module) => module.declarations);

  manifest.modules = tags.map((tag) => {
    const name = classNameOf(tag);
    const element = classes.find((declaration) => declaration.name === name);
    if (!element) throw new Error(`The analyzer found no class ${name} for <${tag}>.`);
    const path = `dist/${tag}.js`;
    const members = element.members.filter(isPublic);
    const attributes = element.attributes?.filter(
      ({ fieldName }) => !fieldName || members.some((member) => member.name === fieldName),
    );
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ ...element, members, attributes, tagName: tag, customElement: true }],
      exports: [
        { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
      ],
    };
  });
  return manifest;
}

export async function writeManifest(tags) {
  const paths = ts.sys.readDirectory('src/components', ['.ts']);
  const sourceByPath = Object.fromEntries(paths.map((path) => [path, ts.sys.readFile(path)]));
  const manifest = manifestOf(tags, sourceByPath);
  await writeFile('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}
