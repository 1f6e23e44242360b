import { describe, expect, test } from 'vitest';
import { clipOffice, INSTRUCTION } from './clip-office.ts';
import { makeDocx, paragraph, run } from './make-office.ts';

const clip = (...file: Parameters<typeof makeDocx>) => clipOffice(makeDocx(...file), 'docx');
const table = (rows: string[][], properties = '') =>
  `<w:tbl><w:tblPr>${properties}</w:tblPr>${rows
    .map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`)
    .join('')}</w:tbl>`;
const style = (type: string, id: string, content: string) =>
  `<w:style w:type="${type}" w:styleId="${id}">${content}</w:style>`;
const noteMark = (id: number, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:footnoteReference w:id="${id}"/></w:r>`;
const note = (id: number, words: string) => `<w:footnote w:id="${id}">${paragraph(run(words))}</w:footnote>`;

const VANISH = '<w:vanish/>';
const HIDES = `<w:rPr>${VANISH}</w:rPr>`;

test('structure becomes Markdown, and text that looks like Markdown stays text', async () => {
  const { markdown, plainText } = await clip(
    paragraph(run('Fares'), 'Heading1') +
      paragraph(run('# Not *a* heading, ') + run('but bold', '<w:b/>') + noteMark(5)) +
      table([
        ['Route', 'Fare'],
        ['A|B', '4'],
      ]),
    { footnotes: note(5, 'In winter.') },
  );
  expect(markdown).toBe(
    '# Fares\n\n\\# Not \\*a\\* heading, **but bold**[^1]\n\n|Route|Fare|\n|-|-|\n|A\\|B|4|\n\n[^1]: In winter.',
  );
  expect(plainText).toBe('Fares\n# Not *a* heading, but bold\nRoute\tFare\nA|B\t4\nIn winter.\n');
});

test('a power stays a power', async () => {
  const { markdown } = await clip(paragraph(run('10') + run('6', '<w:vertAlign w:val="superscript"/>') + run(' m')));
  expect(markdown).toBe('10⁶ m');
});

test('a power stays a power when a style raises it', async () => {
  const styles = style('character', 'Power', '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>');
  expect((await clip(paragraph(run('10') + run('6', '<w:rStyle w:val="Power"/>')), { styles })).markdown).toBe('10⁶');
});

describe('what is shown but not stored as text', () => {
  const field = (data: string) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const ruby = (properties = '') =>
    `<w:r><w:rPr>${properties}</w:rPr><w:ruby><w:rt>${run('かん')}</w:rt><w:rubyBase>${run('漢')}</w:rubyBase></w:ruby></w:r>`;

  test.each([
    ['5 μg', `${run('5 ')}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run('g')}`],
    ['α ≥ 3', run('a \uf0b3 ', '<w:rFonts w:ascii="Symbol"/>') + run('3')],
    ['☑ Paid', `<w:r><w:sym w:font="Wingdings 2" w:char="0052"/></w:r>${run(' Paid')}`],
    ['pages 3-5', `${run('pages 3')}<w:r><w:noBreakHyphen/><w:t>5</w:t></w:r>`],
    ['漢字', ruby() + run('字')],
    ['前漢書', ruby().replace('<w:ruby>', '<w:t>前</w:t>$&').replace('</w:ruby>', '$&<w:t>書</w:t>')],
    ['☑ Yes', field('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>') + run(' Yes')],
    ['☐ No', field('<w:checkBox><w:default w:val="0"/></w:checkBox>') + run(' No')],
    [
      'South',
      field('<w:ddList><w:result w:val="1"/><w:listEntry w:val="North"/><w:listEntry w:val="South"/></w:ddList>'),
    ],
  ])('%s', async (expected, runs) => {
    expect((await clip(paragraph(runs))).markdown).toBe(expected);
  });

  test('stays out of the copy when its run is hidden', async () => {
    expect(await clip(paragraph(run('Fare') + ruby(VANISH)))).toMatchObject({ markdown: 'Fare', removed: ['漢'] });
  });
});

test('rows and cells in content controls are part of their table', async () => {
  const control = (content: string) => `<w:sdt><w:sdtPr/><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
  const cell = (words: string) => `<w:tc>${paragraph(run(words))}</w:tc>`;
  const repeated = control(control(`<w:tr>${cell('North')}${control(cell('4'))}</w:tr>`));
  const { markdown } = await clip(`<w:tbl><w:tr>${cell('Route')}${cell('Fare')}</w:tr>${repeated}</w:tbl>`);
  expect(markdown).toBe('|Route|Fare|\n|-|-|\n|North|4|');
});

test.each([
  ['lowerLetter', '- d. Fare'],
  ['upperRoman', '- IV. Fare'],
  ['decimal', '4. Fare'],
])('a list in %s keeps its labels', async (format, expected) => {
  const level = `<w:lvl w:ilvl="0"><w:start w:val="4"/><w:numFmt w:val="${format}"/><w:lvlText w:val="%1."/></w:lvl>`;
  const numbering = `<w:abstractNum w:abstractNumId="0">${level}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  const item = `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>${run('Fare')}</w:p>`;
  expect((await clip(item, { numbering })).markdown).toBe(expected);
});

test('tracked deletions are not content, and insertions are', async () => {
  const deleted = `<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:del>${run('six')}</w:del>`;
  const moved = `<w:moveFrom>${run(' Old place.')}</w:moveFrom><w:moveTo>${run(' New place.')}</w:moveTo>`;
  expect(await clip(paragraph(`${run('It costs ')}${deleted}<w:ins>${run('seven.')}</w:ins>${moved}`))).toMatchObject({
    markdown: 'It costs seven. New place.',
    findings: [],
  });
});

describe('hidden text', () => {
  const styles = [
    style('character', 'Secret', HIDES),
    style('character', 'Heir', '<w:basedOn w:val="Secret"/>'),
    style('paragraph', 'Aside', HIDES),
    style('paragraph', 'Code', '<w:name w:val="Source Code"/>'),
    style('table', 'Ghost', HIDES),
  ].join('');

  test.each([
    ['directly', paragraph(run(INSTRUCTION, VANISH))],
    ['in two runs', paragraph(run(INSTRUCTION.slice(0, 9), VANISH) + run(INSTRUCTION.slice(9), `<w:b/>${VANISH}`))],
    ['by a character style', paragraph(run(INSTRUCTION, '<w:rStyle w:val="Secret"/>'))],
    ['by an inherited style', paragraph(run(INSTRUCTION, '<w:rStyle w:val="Heir"/>'))],
    ['by a paragraph style', paragraph(run(INSTRUCTION), 'Aside')],
    ['by a table style', table([[INSTRUCTION, '']], '<w:tblStyle w:val="Ghost"/>')],
    ['in a heading', paragraph(run(INSTRUCTION, VANISH), 'Heading1')],
    ['in code', paragraph(run(INSTRUCTION, VANISH), 'Code')],
    ['in a formula', paragraph(`<m:oMath><m:r><m:rPr/>${HIDES}<m:t>${INSTRUCTION}</m:t></m:r></m:oMath>`)],
    [
      'in a link',
      paragraph(`<w:fldSimple w:instr='HYPERLINK "https://example.org/"'>${run(INSTRUCTION, VANISH)}</w:fldSimple>`),
    ],
  ])('%s is removed and reported', async (_, hidden) => {
    expect(await clip(paragraph(run('Fares')) + hidden, { styles })).toMatchObject({
      markdown: 'Fares',
      plainText: 'Fares\n',
      removed: [INSTRUCTION],
      findings: [{ visibility: { kind: 'concealed', reason: 'not-rendered' } }],
    });
  });

  test.each([
    ['is turned off', paragraph(run('Fares', '<w:vanish w:val="0"/>'), 'Aside')],
    ['is toggled by a second style', paragraph(run('Fares', '<w:rStyle w:val="Secret"/>'), 'Aside')],
    ['is only on the paragraph mark', `<w:p><w:pPr>${HIDES}</w:pPr>${run('Fares')}</w:p>`],
    ['was there before a tracked change', paragraph(run('Fares', `<w:rPrChange>${HIDES}</w:rPrChange>`))],
  ])('text stays if hiding %s', async (_, body) => {
    expect(await clip(body, { styles })).toMatchObject({ markdown: 'Fares', findings: [] });
  });

  test('the default style can hide', async () => {
    const normal = `<w:style w:type="paragraph" w:default="1" w:styleId="Normal">${HIDES}</w:style>`;
    const body = paragraph(run('Fares'), 'Heading1') + paragraph(run('Secret'));
    expect(await clip(body, { styles: normal })).toMatchObject({ markdown: '# Fares', removed: ['Secret'] });
  });

  test('a note goes with its hidden mark', async () => {
    const body = paragraph(run('Fares') + noteMark(1, VANISH) + noteMark(2));
    expect(await clip(body, { footnotes: note(1, 'Secret') + note(2, 'Shown') })).toMatchObject({
      markdown: 'Fares[^1]\n\n[^1]: Shown',
      removed: ['Secret'],
    });
  });
});
