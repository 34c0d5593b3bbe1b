import ts from 'typescript';

/** The compiler's view of these source files and what they import, under our tsconfig.json. */
export function typescriptProgram(files, options) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const settings = ts.parseJsonConfigFileContent(config, ts.sys, '.').options;
  return ts.createProgram(['src/assets.d.ts', ...files], { ...settings, ...options });
}
