// `npm run schema` runs this, to write the TypeScript that is generated from schema.graphql.
import { writeFileSync } from 'node:fs';
import { generateFiles } from './generate.js';

for (const [path, text] of Object.entries(await generateFiles())) writeFileSync(path, text);
