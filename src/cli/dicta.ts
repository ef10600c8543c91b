import { createServer } from 'node:http';
import sirv from 'sirv';

const port = Number(process.argv.at(-1)) || 4321;
createServer(sirv('dist', { dev: true })).listen(port, '127.0.0.1', () =>
  console.log(`Dicta is at http://127.0.0.1:${port}/`),
);
