import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', 'tests/**', 'benches/**'], languageOptions: { globals: globals.node } },
  // Holds the site to the browsers that package.json lists.
  { ...compat.configs['flat/recommended'], files: ['www/**'], settings: { lintAllEsApis: true } },
  { files: ['www/sw.js'], languageOptions: { globals: globals.serviceworker } },
];
