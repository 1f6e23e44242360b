import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeDocx, paragraph, run } from '../office/make-office.ts';
import { article, reportPdf } from './site.ts';

/** A folder as a user might have one: two files of one name, a saved page with its styles, a copy, and a broken file. */
export async function writeMixedFolder(folder: string, extraHtml = '') {
  const files = {
    'a.pdf': await reportPdf(),
    'a.docx': makeDocx(paragraph(run('Minutes of the meeting.') + run(' Hidden aside.', '<w:vanish/>'))),
    'broken.xlsx': 'not a workbook',
    'photo.png': 'not read',
    'notes/fares.csv': 'Route;Fare\r\nNorth;6,40\r\n',
    'notes/todo.txt': Buffer.from('\uFEFFBuy a ticket für Zoë.', 'utf16le'),
    'notes/todo copy.md': 'Buy a ticket für Zoë.',
    'saved/page.html': article(
      `<link rel="stylesheet" href="page_files/site.css"><p class="gone">Concealed by the sheet.</p>${extraHtml}`,
    ),
    'saved/page_files/site.css': '.gone { display: none }',
    'saved/bare.html': Buffer.from(
      '<meta charset="windows-1252"><link rel="stylesheet" href="lost.css"><p>Caf\xE9 hours',
      'latin1',
    ),
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
