import { execSync } from 'node:child_process';
import './ensure-node.js';

// `npm pack` and an install from git need the site built here. `npm ci` does not, and a mistake in
// content/ should not stop a club from setting up.
if (process.env.npm_command !== 'ci')
  execSync('npm run build && npm run build:library', { stdio: ['ignore', 2, 2] });
