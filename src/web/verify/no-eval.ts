// By default zod uses eval, which the page's content security policy would report as a violation.
import { config } from 'zod';

config({ jitless: true });
