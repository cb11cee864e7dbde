import { describe, it } from 'vitest';
import { expectAllRecorded, startLoad } from '../support/load.js';
import { spawnServer } from '../support/program.js';

describe('the built server under load', () => {
  it('holds every answer that it gave before a SIGKILL', async () => {
    const killed = await spawnServer();
    const load = startLoad(killed);
    await load.moreAnswers(500);
    killed.child.kill('SIGKILL');
    await load.stop();

    await expectAllRecorded(await spawnServer({ database: killed.database }), load.answers);
  });
});
