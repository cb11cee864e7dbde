// The unruly worker, held in the middle of its loading until the test opens the gate.
import { getEnvironmentData } from 'node:worker_threads';

export { default } from './unruly-worker.js';

// Whether it is open, and how many threads have come to it.
const gate = getEnvironmentData('gate');
Atomics.add(gate, 1, 1);
Atomics.wait(gate, 0, 0);
