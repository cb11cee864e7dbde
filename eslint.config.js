import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src/ that each may import, besides notation: dependencies point one way. */
const mayImport = {
  cli: ['server', 'graphql', 'service', 'history'],
  server: ['graphql', 'service', 'admission', 'history'],
  graphql: ['service', 'admission', 'solver', 'history'],
  service: ['admission', 'solver', 'history'],
  admission: [],
  notation: [],
  solver: [],
  history: [],
  client: [],
  web: ['client'],
};

const layerRules = Object.entries(mayImport).map(([layer, below]) => {
  const allowed = layer === 'notation' ? below : [...below, 'notation'];
  const barred = Object.keys(mayImport).filter((other) => ![layer, ...allowed].includes(other));
  const patterns = [];
  if (barred.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      message: `src/${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    });
  }
  if (layer === 'solver' || layer === 'notation') {
    patterns.push({
      regex: '^[^.]',
      message: `src/${layer} is pure: no packages, and nothing of Node.`,
    });
  }
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'src/web/explorer/*/generated.ts'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'migrations/**', 'ormconfig.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // TypeGraphQL and TypeORM declare plain shapes as classes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
  {
    // Hot loops index typed arrays within bounds that their own invariants give.
    files: ['src/solver/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  layerRules,
);
