// "npm run schema" runs this file to write schema.graphql.
import { schemaFile } from './schema.js';

process.stdout.write(schemaFile());
