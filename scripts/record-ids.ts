// Adds the built site's ids to the list that the tests hold every later edition to.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const LIST = 'content/published-ids.txt';
const ids = new Set([
  ...(readFileSync(LIST, 'utf8').match(/\S+/g) ?? []),
  ...readdirSync('dist/r'),
]);
writeFileSync(LIST, `${[...ids].sort().join('\n')}\n`);
console.log(`${LIST} holds ${ids.size} ids.`);
