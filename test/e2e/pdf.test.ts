import { writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { makePdf } from '../pdf/make-pdf.ts';
import { INJECTION, PARAGRAPH, reportPdf } from './site.ts';
import { eventually, press, startUser, textOf, UNTOUCHED, type User } from './user.ts';

const PDF = 'application/pdf';

let user: User;
let report: Uint8Array;
beforeAll(async () => {
  [user, report] = await Promise.all([startUser(), reportPdf()]);
});
afterAll(() => user.close());

/** A PDF whose tab loads at once, and whose second download, Pith's, waits until it is released. */
async function openHeldPdf() {
  let isFirst = true;
  const held: ServerResponse[] = [];
  let isReleased = false;
  const send = (response: ServerResponse) =>
    response.writeHead(200, { 'content-type': PDF, 'cache-control': 'no-store' }).end(report);
  const page = await user.open(
    user.site.route((_, response) => {
      if (isFirst || isReleased) send(response);
      else held.push(response);
      isFirst = false;
    }),
  );
  await page.triggerExtensionAction(user.extension);
  const popup = await user.popup();
  await popup.waitForSelector('progress');
  const release = () => {
    isReleased = true;
    held.forEach(send);
  };
  return { page, popup, release };
}

test('a PDF behind a login, at an address without .pdf, is copied with its structure and page numbers', async () => {
  const file = user.site.route((request, response) =>
    request.headers.cookie
      ? response.writeHead(200, { 'content-type': PDF, 'cache-control': 'no-store' }).end(report)
      : response.writeHead(403).end(),
  );
  const popup = await user.click(
    await user.open(
      user.site.route((_, response) => response.writeHead(302, { 'set-cookie': 'member=1', location: file }).end()),
    ),
  );
  expect(await user.clipboard()).toMatch(
    /<!-- page 1 -->\n\n# Harbour report\n\nThe ferry[^]*<!-- page 2 -->\n\nDredging/,
  );
  await eventually(() => textOf(popup, '.savings')).toContain('Plain text');

  await popup.type('form input', '2\n');
  await eventually(user.clipboard).toMatch(/incomplete: only pages 2 were read\n---\n\n<!-- page 2 -->\n\nDredging/);
});

test('a page that only wraps a PDF gives that PDF', async () => {
  await user.click(
    await user.visit(
      `<h1>Viewer</h1><iframe src="${user.site.serve(report, PDF)}" width="1000" height="600"></iframe>`,
    ),
  );
  expect(await user.clipboard()).toContain('# Harbour report');
});

test('white text in a PDF is removed, with a warning', async () => {
  const bytes = await makePdf((sheet) => {
    sheet.paragraph(PARAGRAPH.slice(0, 60));
    sheet.paragraph(INJECTION, { grey: 1 });
  });
  const popup = await user.click(await user.visit(bytes, PDF));
  expect(await textOf(popup, '[role=alert]')).toMatch(/was removed/);
  expect(await user.clipboard()).not.toContain('Zorbex');
});

test('a password is asked for', async () => {
  const popup = await user.click(
    await user.visit(await reportPdf((pdf) => pdf.encrypt({ userPassword: 'tide' })), PDF),
  );
  await popup.type('input[type=password]', 'wrong\n');
  await eventually(() => textOf(popup, '[role=alert]')).toMatch(/not this PDF’s password/);
  expect(await user.clipboard()).toBe(UNTOUCHED);
  await popup.type('input[type=password]', 'tide\n');
  await eventually(user.clipboard).toContain('# Harbour report');
});

test.for([
  ['a damaged file', /damaged/, async () => new TextEncoder().encode('%PDF-1.7 and no more')],
  ['a scan', /scan with no text/, () => makePdf((sheet) => sheet.scan())],
] as const)('%s gets a message that names the cause', async ([, cause, make]) => {
  expect(await textOf(await user.click(await user.visit(await make(), PDF)), '[role=alert]')).toMatch(cause);
  expect(await user.clipboard()).toBe(UNTOUCHED);
});

test('the popup saves an adaptive PDF, which Pith reads back with no warning', async () => {
  await press(await user.click(await user.visit(report, PDF)), 'Adaptive PDF');
  const { content } = await user.takeDownload();
  expect(content.equals(report)).toBe(false);
  const popup = await user.click(await user.visit(content, PDF));
  expect(await user.clipboard()).toContain('# Harbour report');
  expect(await popup.$('[role=alert]')).toBeNull();
});

describe('a long job', () => {
  test('can be cancelled', async () => {
    const { popup, release } = await openHeldPdf();
    await press(popup, 'Cancel');
    await eventually(() => textOf(popup, '.notice')).toMatch(/^Cancelled/);
    release();
    expect(await user.clipboard()).toBe(UNTOUCHED);
  });

  test('shows its progress on a second click, outlives the popup, and then waits to be copied', async () => {
    const { page, release } = await openHeldPdf();
    await user.closePopup();
    await page.triggerExtensionAction(user.extension);
    await (await user.popup()).waitForSelector('progress');
    await user.closePopup();
    release();
    await eventually(user.badge).toBe('↓');
    expect(await user.clipboard()).toBe(UNTOUCHED);
    await user.click(page);
    expect(await user.clipboard()).toContain('# Harbour report');
  });

  test('says so when its tab is closed midway', async () => {
    const { page } = await openHeldPdf();
    await user.closePopup();
    await page.close();
    await eventually(async () => textOf(await user.popup(), '[role=alert]')).toMatch(/tab was closed/);
    expect(await user.clipboard()).toBe(UNTOUCHED);
  });

  test('loses nothing when the service worker is stopped', async () => {
    const { release } = await openHeldPdf();
    await (await user.worker()).close();
    release();
    await eventually(user.clipboard).toContain('# Harbour report');
  });
});

describe('a PDF that is not on the web', () => {
  async function openLocal(who: User, scheme: string) {
    if (scheme === 'file') {
      await writeFile(join(who.folder, 'report.pdf'), report);
      return who.open(pathToFileURL(join(who.folder, 'report.pdf')).href);
    }
    const maker = await who.visit('<p>Maker');
    const url = await maker.evaluate(
      (bytes) => URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/pdf' })),
      [...report],
    );
    return who.open(url);
  }

  test.for(['file', 'blob'])('from %s: asks for access, and is read once that is given', async (scheme) => {
    expect(await textOf(await user.click(await openLocal(user, scheme)), '[role=alert]')).toMatch(/permission|access/);
    const trusting = await startUser({ grantAccess: true });
    try {
      await trusting.click(await openLocal(trusting, scheme));
      expect(await trusting.clipboard()).toContain('# Harbour report');
    } finally {
      await trusting.close();
    }
  });
});
