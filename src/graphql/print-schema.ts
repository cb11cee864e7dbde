// Run by "npm run schema".
import { schemaFile } from './schema.js';

process.stdout.write(schemaFile());
