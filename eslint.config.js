import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});
const outerLayers = ['**/components/**', '**/layouts/**', '**/pages/**', '**/rulebook/**'];

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.scratch', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/islands/**'], ...solid },
  forbidImports(['src/islands/**'], outerLayers, 'Islands import only the engine and scripts.'),
  forbidImports(
    ['src/engine/**'],
    [
      ...outerLayers,
      '**/islands/**',
      '**/scripts/**',
      '**/data/**',
      'solid-js',
      'solid-js/*',
      'astro',
      'astro:*',
      'astro/*',
      'virtual:*',
      'node:*',
    ],
    'The engine is pure: it takes its tables and house rules as arguments.',
  ),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'location',
        'localStorage',
        'navigator',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
