import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.node } },
  { files: ['www/sw.js'], languageOptions: { globals: globals.serviceworker } },
];
