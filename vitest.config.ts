import { defineConfig } from 'vitest/config';
import { gameData } from './src/data/plugin.ts';

export default defineConfig({
  plugins: [gameData()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    testTimeout: 120_000,
  },
});
