import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import regexp from 'eslint-plugin-regexp';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

// Apart from `random`, these give different last bits in different JavaScript engines.
const UNSTABLE_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const PUBLIC_ONLY = 'The demos use only what any site can: tags, events, package entries and the manifest.';

export default ts.config(
  { ignores: ['**/dist/', '.cache/', '**/.angular/', 'test/fixtures/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['src/**/*.ts'], ...lit['flat/recommended'] },
  { files: ['src/**/*.ts'], ...wc['flat/recommended'] },
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] } },
  // Chai's assertions are bare property reads.
  { files: ['test/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/core/**', 'src/scoring/**', 'src/games/*/engine/**', 'src/kit/engine/**', 'src/verify.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'Intl'],
      'no-restricted-properties': [
        'error',
        ...UNSTABLE_MATH.split(' ').map((property) => ({ object: 'Math', property, message: 'Not deterministic.' })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: 'Not deterministic.' }],
    },
  },
  {
    // These read what users paste or send, so no input may make a match take more than linear time.
    files: ['src/**', 'server/src/**', 'demo/**'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  {
    files: ['demo/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '\\.\\./(src|dist)/', message: PUBLIC_ONLY }] }],
      'no-restricted-properties': [
        'error',
        ...['shadowRoot', 'renderRoot', 'model'].map((property) => ({ property, message: PUBLIC_ONLY })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: ':matches(Literal[value=/--_/], TemplateElement[value.raw=/--_/])', message: PUBLIC_ONLY },
      ],
    },
  },
);
