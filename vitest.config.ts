import { defineConfig } from 'vitest/config';
import { gameData } from './src/data/plugin.ts';

export default defineConfig({
  plugins: [gameData()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    // The code under test is pure, and loading it afresh for each file doubles the time.
    isolate: false,
    testTimeout: 120_000,
  },
});
