import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseLine } from '../../src/history/format/parse.js';
import { signCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { makeReceipt } from '../../src/history/tlog/receipt.js';
import { KINDS } from '../../src/service/kinds/index.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { fileOf, FIXTURE_RECORDS } from '../support/fixtures.js';
import { hashesOf, linesOf } from '../support/histories.js';
import { computation } from '../support/operations.js';
import { naiveTree } from '../support/oracles/merkle.js';
import { startPrefixProxy } from '../support/prefix-proxy.js';
import { FORGED, RECEIPT, SAVED, signer, smallAlterations } from '../support/receipts.js';
import { startTestServer } from '../support/server.js';
import { startSigningServer } from '../support/signing-server.js';
import { violationsOn } from './axe.js';
import { KEYS, newPage, shows } from './browser.js';

type Content = string | Uint8Array;
type Box = 'Receipt' | 'Verifier key';

const BUILT = 'dist/web/verify.html';
const KEY = signer.verifier.encode();

/** Opens the page, and fails the test if the page then makes a request or tries to. */
async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await newPage(url, options);
  const requests: string[] = [];
  page.context().on('request', (request) => void requests.push(request.url()));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => console.error(event.blockedURI))",
  );
  onTestFinished(() => expect(requests.filter((to) => !to.startsWith('data:'))).toEqual([url]));
  await page.goto(url);
  await says(page, 'Give a receipt and a verifier key.');
  return page;
}

function fromDisk(options: BrowserContextOptions = {}): Promise<Page> {
  const copy = join(temporaryFolder(), 'saved.html');
  copyFileSync(BUILT, copy);
  return open(pathToFileURL(copy).href, { offline: true, ...options });
}

async function fromServer(): Promise<Page> {
  return open(`${(await startTestServer({ apiKeys: KEYS })).url}/verify`);
}

const says = (page: Page, text: string | RegExp) => shows(page.getByRole('status'), text);
const paste = (page: Page, box: Box, text: string) => page.getByLabel(`${box} text`).fill(text);
const choose = (page: Page, box: Box, content: Content) =>
  page.getByLabel(`${box} file`).setInputFiles(fileOf(content));

/** Drops files as the operating system does, so the page gets them only if it handles the drag. */
async function drop(page: Page, selector: string, ...contents: Content[]): Promise<void> {
  const { x, y } = (await page.locator(selector).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: contents.map(fileOf), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  }
}

async function rowsOf(page: Page): Promise<Record<string, string | undefined>> {
  const values = await page.locator('dd:visible').allTextContents();
  const terms = await page.locator('dt:visible').allTextContents();
  return Object.fromEntries(terms.map((term, at) => [term, values[at]]));
}

async function expectNoRecord(page: Page): Promise<void> {
  expect(await rowsOf(page)).toEqual({});
  expect((await page.locator('dd').allTextContents()).join('')).toBe('');
}

async function command(content: Content): Promise<string> {
  return (await runCommand(['verify', '--receipt', fileOf(content), '--key', KEY])).stdout;
}

function receiptWith(entry: object, parts: object = {}): string {
  const lines = linesOf(1, (record) => ({
    ...record,
    ...parts,
    entry: { ...record.entry, ...entry },
  }));
  const note = signCheckpoint(naiveTree(hashesOf(lines)).head(1), signer);
  return makeReceipt(parseLine(lines[0]!), [], note);
}

describe.each([
  ['saved to disk, offline', fromDisk],
  ['from a server that has API keys', fromServer],
])('the receipt page, %s,', (_, start) => {
  it('shows what the command shows, however the receipt was saved', async () => {
    const page = await start();
    await paste(page, 'Verifier key', KEY);
    for (const [, content] of SAVED) {
      await paste(page, 'Receipt', ' ');
      await says(page, 'Give a receipt.');
      await choose(page, 'Receipt', content);
      await says(page, /^Proven/);
      const rows = await rowsOf(page);
      expect(await command(content)).toBe(
        `Proven: record ${rows.Record}, signed by ${rows['Signed by']}.\n` +
          `Question: ${rows.Question}\nAnswer:   ${rows.Answer}\n` +
          `Recorded: ${new Date(rows.Recorded!).toISOString()}, for ${rows['Asked by']}, as ${rows['Record id']}\n` +
          `Input:    ${rows.Input}\nOutcome:  ${rows.Outcome}\n`,
      );
      expect(rows).toMatchObject({ Answer: FIXTURE_RECORDS[1].entry.summary, Key: KEY });
    }
  });

  it("gives the command's reason for each forgery, and shows nothing of the record", async () => {
    const page = await start();
    await paste(page, 'Verifier key', KEY);
    for (const [content, message] of FORGED) {
      await paste(page, 'Receipt', RECEIPT);
      await says(page, /^Proven/);
      await choose(page, 'Receipt', content);
      await says(page, /^Not proven/);
      const reason = await page.locator('#verdict p').innerText();
      expect(reason).toContain(message);
      expect(await command(content)).toBe(`Fault: ${reason}\n`);
      await expectNoRecord(page);
    }
  });
});

describe('the receipt page', () => {
  it('fails a receipt with any one character changed or dropped, or any line', async () => {
    const page = await fromDisk();
    await paste(page, 'Verifier key', KEY);
    const altered = smallAlterations().filter((text) => text !== '');
    const titles = await page.evaluate(
      async (texts) => {
        const box = document.querySelector<HTMLTextAreaElement>('#receipt textarea')!;
        const title = document.querySelector('#verdict h2')!;
        // The page is hidden, because drawing each result would take most of the time.
        document.body.hidden = true;
        const seen = [];
        for (const text of texts) {
          box.value = text;
          box.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(title, { childList: true });
          });
          seen.push(title.textContent);
        }
        return seen;
      },
      [...altered, RECEIPT],
    );
    expect(titles).toEqual([...altered.map(() => 'Not proven'), 'Proven']);
  });

  it("proves a server's receipt, and is saved from behind a prefix", async () => {
    const server = await startSigningServer();
    const { computationId: id } = await server.ask('{ dialerCount(length: 7) { computationId } }');
    const { receipt } = await server.ask(computation('receipt'), { id });
    const { url, strays } = await startPrefixProxy({ knight: server.url });
    const served = await newPage(url);
    await served.goto(`${url}/knight/verify/`);
    await shows(
      served.locator('aside'),
      'Do not trust this page if it came from the server that you are checking',
    );
    const [download] = await Promise.all([
      served.waitForEvent('download'),
      served.getByRole('link', { name: 'Save this page' }).click(),
    ]);
    const saved = join(temporaryFolder(), download.suggestedFilename());
    await download.saveAs(saved);
    expect([readFileSync(saved, 'utf8'), strays]).toEqual([readFileSync(BUILT, 'utf8'), []]);

    const page = await open(pathToFileURL(saved).href, { offline: true });
    expect(await page.getByRole('link').count()).toBe(0);
    await paste(page, 'Receipt', receipt);
    await says(page, 'Give a verifier key.');
    await choose(page, 'Verifier key', `${server.key}\n`);
    await says(page, /^Proven/);
    const rows = await rowsOf(page);
    expect(rows).toMatchObject({ Question: 'DIALER_COUNT, 7 digits', Answer: '1256 numbers' });
    expect(rows).not.toHaveProperty('Asked by');
  });

  it('is served under its own policy, which stops a request even from disk', async () => {
    const server = await startTestServer();
    const page = await fromDisk({ offline: false });
    // The refusal is logged as an error.
    page.context().removeAllListeners('console');
    const policy = await page.locator('meta[http-equiv]').getAttribute('content');
    expect((await server.get('/verify')).headers.get('content-security-policy')).toBe(
      `${policy}; frame-ancestors 'none'`,
    );
    const request = `fetch('${server.url}/healthz', { mode: 'no-cors' }).then(() => 'sent', () => 'stopped')`;
    expect(await page.evaluate(request)).toBe('stopped');
  });

  it('sorts files that are dropped together or beside the boxes, but not one on a box', async () => {
    const page = await fromDisk();
    await drop(page, '#key', Buffer.from(`\ufeff${KEY}\r\n`, 'utf16le'), RECEIPT);
    await says(page, /^Proven/);
    await drop(page, '#receipt', KEY);
    await says(page, 'The box for the receipt holds a verifier key.');
    await expectNoRecord(page);
    await drop(page, 'h1', RECEIPT);
    await says(page, /^Proven/);
    await drop(page, '#key', RECEIPT);
    await says(page, 'The box for the verifier key holds a receipt.');
    await drop(page, 'h1', `\ufeff${KEY}`);
    await says(page, /^Proven/);
  });

  it('says which box holds the wrong kind of file', async () => {
    const page = await fromDisk();
    const checkpoint = RECEIPT.split('\n\n').slice(1).join('\n\n');
    for (const wrong of [checkpoint, linesOf(1)[0]!, Uint8Array.of(137, 80, 78, 71, 0, 255)]) {
      await choose(page, 'Receipt', RECEIPT);
      await choose(page, 'Verifier key', wrong);
      await says(page, /^Cannot check\s+The box for the verifier key holds no verifier key/);
      await choose(page, 'Receipt', wrong);
      await says(page, /holds no receipt.*holds no verifier key/);
      await choose(page, 'Verifier key', KEY);
      await says(page, /^Cannot check\s+The box for the receipt holds no receipt.*file\.$/);
    }
  });

  it('tells a signing key apart in either box, and does not show it', async () => {
    for (const box of ['Receipt', 'Verifier key'] as const) {
      const page = await fromDisk();
      await choose(page, box, `${signer.encode()}\n`);
      await says(page, `The box for the ${box.toLowerCase()} holds a signing key. That is secret`);
      expect(await page.content()).not.toContain(signer.encode().slice(-20));
    }
  });

  it("shows a signer's text as text, a failure as one, and the start of a long outcome", async () => {
    const page = await fromDisk();
    await paste(page, 'Verifier key', KEY);
    const outcome = { error: { code: 'TIMEOUT', message: 'x'.repeat(3_000_000) } };
    const caller = '<img src=x>\n\u202eAnswer: b';
    const entry = { status: 'FAILED', inputSummary: 'malformed input', summary: null, caller };
    await choose(page, 'Receipt', receiptWith(entry, { outcome }));
    await says(page, /^Proven/);
    expect(await rowsOf(page)).toMatchObject({
      Question: 'REACHABLE_COUNT, malformed input',
      Answer: 'none; it failed with TIMEOUT',
      'Asked by': '<img src=x>??Answer: b',
      Outcome: `${JSON.stringify(outcome).slice(0, 10_000)}...`,
    });
    expect(await page.locator('dd *').count()).toBe(0);
  });

  it('refuses a summary that is signed but false, as the command does', async () => {
    const page = await fromDisk();
    await paste(page, 'Verifier key', KEY);
    for (const entry of [{ summary: '21 squares' }, { inputSummary: 'another question' }]) {
      const receipt = receiptWith(entry, {});
      await paste(page, 'Receipt', receipt);
      await says(page, RegExp(`^Not proven[^]*is signed, but false.*${Object.values(entry)}`));
      expect(await command(receipt)).toBe(
        `Fault: ${await page.locator('#verdict p').innerText()}\n`,
      );
      await expectNoRecord(page);
    }
  });

  it('leaves out a summary that it cannot check', async () => {
    const page = await fromDisk();
    await paste(page, 'Verifier key', KEY);
    await paste(page, 'Receipt', receiptWith({ kind: 'NEWER', summary: '21 squares' }));
    await says(page, /^Proven in part/);
    expect((await rowsOf(page)).Answer).toMatch(/^not shown/);
  });

  it('derives the summaries of every kind', async () => {
    const page = await fromDisk();
    await paste(page, 'Verifier key', KEY);
    const lines = readFileSync('test/support/fixtures/summaries.jsonl', 'utf8').trim().split('\n');
    const answers = lines.map((line) => JSON.parse(line)).filter(({ summary }) => summary !== null);
    const lastOfEachKind = new Map(answers.map((record) => [record.kind, record]));
    expect([...lastOfEachKind.keys()].sort()).toEqual(KINDS.toSorted());
    for (const { input, outcome, ...entry } of lastOfEachKind.values()) {
      await paste(page, 'Receipt', '');
      await says(page, /^Nothing is checked/);
      await paste(page, 'Receipt', receiptWith(entry, { input, outcome }));
      await says(page, 'Question and Answer agree');
    }
  });

  it.each([1280, 390])(
    'has a title, and meets WCAG AA with any verdict, %i wide',
    async (width) => {
      const page = await fromDisk({ viewport: { width, height: 800 } });
      expect(await page.title()).toBe('Check a receipt · KnightQL');
      expect(await violationsOn(page)).toEqual([]);
      await paste(page, 'Verifier key', KEY);
      for (const [receipt, verdict] of [
        [RECEIPT, /^Proven/],
        [FORGED[0]![0], /^Not proven/],
      ] as const) {
        await paste(page, 'Receipt', receipt);
        await says(page, verdict);
        expect(await violationsOn(page)).toEqual([]);
      }
    },
  );

  it('works by keyboard, and fits a narrow phone', async () => {
    const page = await fromDisk({ viewport: { width: 320, height: 640 } });
    await page.keyboard.press('Tab');
    // Playwright can miss a file dialog that a key opens.
    await page.locator(':focus').setInputFiles(fileOf(RECEIPT));
    for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
    await page.keyboard.insertText(KEY);
    await says(page, /^Proven/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  });
});
