// This worker misbehaves as its task's `kind` says, and acts as the real one for any other kind.
import process from 'node:process';
import { parentPort } from 'node:worker_threads';
import realWorker from '../../dist/src/service/pool/worker.js';

const misbehaviours = {
  exit: () => process.exit(1),
  throw() {
    throw new Error('a bug in /some/file.js');
  },
  hoard() {
    for (const hoard = []; ;) hoard.push(new Array(1e5).fill(0.5));
  },
  spin() {
    for (;;);
  },
};

export default function run(task) {
  const misbehave = misbehaviours[task.kind];
  if (misbehave === undefined) return realWorker(task);
  parentPort.postMessage({ startedTask: task.id, question: { text: { json: task.argsJson } } });
  return misbehave();
}
