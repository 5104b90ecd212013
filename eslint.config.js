import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['ci/**', 'engine/**', 'tests/**', 'web/server/**', 'wasm-bridge/uci-worker.js'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // Browser tests hold functions that run in the page.
    files: [
      'web/**',
      'wasm-bridge/**',
      'tests/{browser,cross-browser,screen-reader}/**',
      'tests/bench/keys.bench.js',
    ],
    ignores: ['web/server/**'],
    languageOptions: { globals: globals.browser },
  },
];
