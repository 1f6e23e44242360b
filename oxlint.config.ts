import { defineConfig, type OxlintOverride } from 'oxlint';

/** A folder of `src` may import from the layers below its own, and from nothing else there. */
const LAYERS = [
  ['cli'],
  ['ui'],
  ['browser'],
  ['pipeline'],
  ['page', 'pdf', 'office', 'text', 'export', 'settings'],
  ['guard', 'markdown', 'tokens'],
  ['clip'],
];

const layering = LAYERS.flatMap((layer, depth) =>
  layer.map((folder): OxlintOverride => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [{ regex: `^(\\.\\./)+(entrypoints|${barred.join('|')})/`, message: 'Imports point one way.' }];
    if (folder !== 'browser') patterns.push({ regex: '^wxt/', message: 'Only src/browser calls extension APIs.' });
    return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'jsx-a11y'],
  options: { typeAware: true },
  categories: { correctness: 'error', suspicious: 'error' },
  ignorePatterns: ['test/fixtures'],
  rules: {
    eqeqeq: 'error',
    'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    'prefer-const': 'error',
    'jsx-a11y/prefer-tag-over-role': 'off',
    'import/no-cycle': 'error',
    'unicorn/consistent-function-scoping': 'off',
    'import/no-unassigned-import': ['error', { allow: ['**/*.css'] }],
    'typescript/no-explicit-any': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    // The compiler checks the paths of a function, and knows when a switch is exhaustive.
    'typescript/consistent-return': 'off',
    // It is meant for windows: a worker's postMessage takes no origin.
    'unicorn/require-post-message-target-origin': 'off',
  },
  overrides: [
    ...layering,
    {
      files: ['test/**'],
      rules: {
        'typescript/explicit-function-return-type': 'off',
        'typescript/no-non-null-assertion': 'off',
        'typescript/no-unnecessary-type-assertion': 'off',
      },
    },
  ],
});
