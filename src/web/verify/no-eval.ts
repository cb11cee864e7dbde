// This stops zod from compiling its schemas with eval, which the page's content security policy
// would report as a violation.
import { config } from 'zod';

config({ jitless: true });
