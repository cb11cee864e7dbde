// `npm run schema` runs this file.
import { writeFileSync } from 'node:fs';
import { generateFiles } from './generate.js';

for (const [path, text] of Object.entries(await generateFiles())) writeFileSync(path, text);
