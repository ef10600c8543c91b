import { build } from 'vite';
import { loadShelf } from '../src/build/shelf/load.ts';
import { gameData } from '../src/data/plugin.ts';

// Bundled, because the tables are a virtual module; for Node 20, which an installed copy may run on.
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [gameData(loadShelf('content', { unlisted: true }))],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: {
      input: { 'library/engine': 'src/library/engine.ts', 'cli/dicta': 'src/cli/dicta.ts' },
    },
  },
});
