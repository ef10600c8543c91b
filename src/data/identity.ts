// What a club says of its own site, in content/site.yaml.
import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { readYaml } from './read.ts';

export const SITE_FILE = 'content/site.yaml';

const schema = v.nullish(v.strictObject({ books: v.optional(v.array(v.string())) }), {});

export const loadIdentity = (file = SITE_FILE) => (existsSync(file) ? readYaml(file, schema) : {});
