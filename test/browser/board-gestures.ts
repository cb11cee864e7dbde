import type { Page } from 'playwright-core';

type Point = [x: number, y: number];

/** Returns a function that locates a square on screen. The pieces must be in opposite corners. */
export async function survey(
  page: Page,
  side: number,
): Promise<(row: number, col: number) => Point> {
  const centre = async (piece: string): Promise<Point> => {
    const { x, y, width, height } = (await page.locator(piece).boundingBox())!;
    return [x + width / 2, y + height / 2];
  };
  const [[left, bottom], [right]] = [await centre('.piece.start'), await centre('.piece.end')];
  const cell = (right - left) / (side - 1);
  return (row, col) => [left + col * cell, bottom - row * cell];
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 10 });
  await page.mouse.up();
}

/** Puts fingers on the screen, moves them, and lifts them all. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...points: Point[]) => send('touchStart', points),
    move: (...points: Point[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
  };
}

export function tap(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).tap();
}

export function field(page: Page, name: string) {
  return page.getByRole('textbox', { name, exact: true });
}

export async function paste(page: Page, text: string): Promise<void> {
  await tap(page, 'Paste a map');
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await field(page, 'Trap map').press('ControlOrMeta+V');
  await tap(page, 'Load map');
}
