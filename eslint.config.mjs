import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SHARED_LAYERS = [
  'model',
  'text',
  'components/dom',
  'components/host',
  'components/controls',
  'components/frame',
  'components/dialogs',
  'components/shell',
];

/** What else in src/ each folder may import. The page and the entry files may import anything. */
const MAY_IMPORT = {
  ...Object.fromEntries(
    SHARED_LAYERS.map((layer, place) => [layer, SHARED_LAYERS.slice(0, place)]),
  ),
  'components/mines': SHARED_LAYERS,
  'components/mahjongg': SHARED_LAYERS,
  'components/puzzle': [...SHARED_LAYERS, 'components/mines'],
  locales: ['text'],
};

const zones = Object.entries(MAY_IMPORT).map(([folder, others]) => ({
  target: `src/${folder}`,
  from: 'src',
  except: [folder, ...others],
  message: `src/${folder} may import only from ${[folder, ...others].join(', ')}.`,
}));

/** Each folder of the model imports only from the rows above its own. */
const MODEL_LAYERS = [
  ['storage', 'board'],
  ['migration', 'solver'],
  ['records'],
  ['race'],
  ['play'],
  ['mines', 'mahjongg', 'puzzle'],
  ['formats'],
];

const modelZones = MODEL_LAYERS.flatMap((row, place) =>
  row.flatMap((folder) =>
    MODEL_LAYERS.slice(place)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => ({ target: `src/model/${folder}`, from: `src/model/${other}` })),
  ),
);

export default defineConfig(
  { ignores: ['**/dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } } },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended']],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: [...zones, ...modelZones] },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.type="ThisExpression"][property.name="requestUpdate"]',
          message: 'Keep the state in a reactive property, or in a controller.',
        },
      ],
    },
  },
  {
    files: ['src/model/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|@exodus/bytes/|@rgrove/parse-xml$)|/styles/',
              message: 'The model imports only itself, and libraries that decode text and XML.',
            },
          ],
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The model is given its clock.' },
      ],
    },
  },
  {
    files: ['test/**', 'scripts/**', '*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
  {
    // Chai's assertions, such as `expect(x).to.be.true`, and `satisfies` look like idle expressions.
    files: ['test/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['docs/examples/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
);
