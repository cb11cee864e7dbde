import { Piscina } from 'piscina';
import { builtFile } from '../../package.js';
import { isCanonicalJson } from '../format/canonical-json.js';

/** Texts up to this total length are checked on the main thread, in about 10 ms. */
const MAX_LENGTH_WITHOUT_THREAD = 2 ** 17;

/** The worker thread runs this function. */
export default function checkEach(texts: readonly string[]): boolean[] {
  return texts.map(isCanonicalJson);
}

/** Tells which texts are canonical JSON. That takes parsing them, so long ones go to a thread. */
export class CanonicalJsonChecker {
  private thread: Piscina<readonly string[], boolean[]> | undefined;

  async run(texts: readonly string[]): Promise<boolean[]> {
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    if (length <= MAX_LENGTH_WITHOUT_THREAD) return checkEach(texts);
    this.thread ??= new Piscina({
      filename: builtFile('src/history/audit/canonical-check.js'),
      minThreads: 1,
      maxThreads: 1,
      // The stack is as large as the main thread's, where exports are checked, so that both refuse
      // JSON at the same depth of nesting.
      resourceLimits: { stackSizeMb: 1 },
      execArgv: [],
    });
    return this.thread.run(texts);
  }

  async close(): Promise<void> {
    await this.thread?.destroy();
  }
}
