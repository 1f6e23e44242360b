import { BoxIndex } from '../box-index.ts';
import { centreY, heightOf, overlapX, overlapY, widthOf, type Box } from '../geometry.ts';
import { describeFont } from './font.ts';
import { transformRectangle, type Matrix } from './matrix.ts';
import type { Painting, Word } from './painting.ts';
import { ASCENT, DESCENT } from './words.ts';

/** The part of pdf.js's annotation data that is read here. */
export interface Annotation {
  id: string;
  rect: number[];
  url?: string;
  hidden?: boolean;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  fieldType?: string;
  fieldValue?: unknown;
  exportValue?: string;
  buttonValue?: string;
}

const TICK_BOX_FONT = describeFont({});
const MAX_TICK_BOX_SIZE = 10;

const isTickBox = (annotation: Annotation): boolean => Boolean(annotation.checkBox || annotation.radioButton);

/** Other form fields are read from what they draw. A tick draws no useful text, and a password is never copied. */
export function isAppearanceRead(annotation: Annotation): boolean {
  return !isTickBox(annotation) && !annotation.password;
}

/** Adds the text fields and the state of each tick box to the painting, and to each word the link that it lies in. */
export function applyAnnotations(painting: Painting, annotations: Annotation[], pageMatrix: Matrix): void {
  const links: (Box & { url: string })[] = [];
  for (const annotation of annotations) {
    const box = transformRectangle(pageMatrix, annotation.rect);
    if (annotation.url) links.push({ ...box, url: annotation.url });
    else if (isTickBox(annotation) && !annotation.hidden) painting.words.push(tickBox(annotation, box, painting));
    else if (annotation.fieldType === 'Tx') painting.fields.push(box);
  }
  if (links.length === 0) return;
  const index = new BoxIndex(painting.page, links);
  for (const word of painting.words) {
    const holds = (link: Box): boolean =>
      overlapY(link, word) > heightOf(word) / 2 && overlapX(link, word) > Math.min(widthOf(word), widthOf(link)) / 2;
    word.href = index.near(word).find(holds)?.url;
  }
}

function tickBox(
  { fieldValue, exportValue, buttonValue }: Annotation,
  box: Box,
  { page, words, shapes }: Painting,
): Word {
  const ticked = Boolean(fieldValue) && fieldValue !== 'Off' && fieldValue === (exportValue ?? buttonValue);
  const size = Math.min(heightOf(box), MAX_TICK_BOX_SIZE);
  const baseline = centreY(box) + ((ASCENT - DESCENT) / 2) * size;
  return {
    ...box,
    text: ticked ? '☑' : '☐',
    ink: {
      font: TICK_BOX_FONT,
      size,
      angle: 0,
      colour: undefined,
      blank: undefined,
      clip: page,
      marking: { annotation: true },
    },
    baseline,
    order: Math.max(words.at(-1)?.order ?? 0, shapes.at(-1)?.order ?? 0) + 1,
    spaceAfter: true,
  };
}
