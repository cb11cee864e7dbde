import { auditServer } from 'graphql-http';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';

describe("graphql-http's audit", () => {
  it('passes, but for the GETs that CSRF prevention refuses', async () => {
    const { url } = await startTestServer();
    const results = await auditServer({ url: `${url}/graphql` });
    const failed = results.filter((result) => result.status !== 'ok');

    expect(results.length - failed.length).toBeGreaterThanOrEqual(58);
    for (const { name, response } of failed) {
      expect([name, await response.text()]).toEqual([
        expect.stringMatching(/^MAY .*GET/),
        expect.stringContaining('CSRF'),
      ]);
    }
  });
});
