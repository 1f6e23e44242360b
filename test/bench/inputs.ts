import { makeDocx, makePptx, makeXlsx, paragraph, run } from '../office/make-office.ts';
import { makePdf, type Sheet } from '../pdf/make-pdf.ts';

const WORDS =
  'the ferry pier tide of winter and crossing harbour a calm leaves to island fare in gull rope deck sails early with crew'.split(
    ' ',
  );

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Text that differs with the seed and is the same on every run. */
export const sentence = (seed: number, length = 14) =>
  `${times(length, (i) => WORDS[(Math.imul(seed * 31 + i + 1, 2_654_435_761) >>> 9) % WORDS.length]).join(' ')} ${seed}.`;

const menu = (count: number) =>
  `<ul>${times(count, (i) => `<li class="item"><a href="/go/${i}">${sentence(i, 2)}</a>`).join('')}</ul>`;

function section(seed: number) {
  const extras = [
    `<ul>${times(4, (i) => `<li>${sentence(seed + i)}`).join('')}</ul>`,
    `<table>${times(5, (y) => `<tr>${times(4, (x) => `<td>${sentence(seed + x * y, 2)}`).join('')}`).join('')}</table>`,
    `<pre><code>${times(5, (i) => `<span class="k">let</span> n${i} = <span class="n">${seed}</span>;`).join('\n')}</code></pre>`,
  ];
  const prose = times(
    3,
    (i) => `<p>${sentence(seed * 7 + i)} <a href="/see/${seed}">${sentence(i, 2)}</a> ${sentence(seed + i, 30)}</p>`,
  );
  return `<section><h2>${sentence(seed, 3)}</h2>${prose.join('')}${extras[seed % 3]}</section>`;
}

/** A page with menus around an article. A section is about 200 words. */
export const page = (sections: number, seed = 0) => `<!doctype html><title>Page ${seed}</title>
<header><nav>${menu(120)}</nav></header><main><article><h1>Page ${seed}</h1>${times(sections, (i) => section(seed + i)).join('')}</article>
<aside>${menu(30)}</aside></main><footer>${menu(50)}</footer>`;

export const pdf = (pages: number, seed = 0) =>
  makePdf(
    times(pages, (number) => (sheet: Sheet) => {
      sheet.paragraph(`Part ${number + 1}`, { size: 16, face: 'bold' });
      for (let i = 0; i < 6; i++) sheet.paragraph(times(5, (line) => sentence(seed + number * 50 + i * 5 + line)));
    }),
  );

/** One of seven kinds of file, in turn. */
export async function mixedFile(seed: number): Promise<[string, string | Uint8Array]> {
  const lines = times(30, (i) => sentence(seed * 30 + i));
  const kinds = {
    html: () => page(6, seed),
    pdf: () => pdf(2, seed),
    docx: () => makeDocx(lines.map((line) => paragraph(run(line))).join('')),
    xlsx: () => makeXlsx([{ name: 'Data', rows: lines.map((line) => line.split(' ').slice(-5)) }]),
    pptx: () => makePptx(lines.slice(0, 5).map((line) => ({ title: line }))),
    csv: () => lines.map((line) => line.replaceAll(' ', ',')).join('\n'),
    md: () => lines.join('\n\n'),
  };
  const [extension, make] = Object.entries(kinds)[seed % 7]!;
  return [`${seed}.${extension}`, await make()];
}
