// This is the unruly worker, held in the middle of its loading until the test opens the gate.
import { getEnvironmentData } from 'node:worker_threads';

export { default } from './unruly-worker.js';

// The gate's first number says whether it is open, and its second counts the threads that came.
const gate = getEnvironmentData('gate');
Atomics.add(gate, 1, 1);
Atomics.wait(gate, 0, 0);
