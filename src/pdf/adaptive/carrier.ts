import { PDFName, type PDFPage, type PDFRef } from '@cantoo/pdf-lib';
import { OWN_LAYER_TAG } from '../layer/names.ts';
import { dictionaryAt } from './objects.ts';

/** A standard font needs no file, and PDF/A asks for none where text is invisible. */
export const CARRIER_FONT = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' } as const;

const FONT_NAME = PDFName.of(OWN_LAYER_TAG);

/**
 * The operators that hang Markdown on one invisible space, which adds nothing where `ActualText` is ignored. It stands
 * upright in the middle of the page, since extractors leave out what is off the page.
 */
export function carrierOf(page: PDFPage, markdown: string): string {
  const { x, y, width, height } = page.getCropBox();
  const turn = (page.getRotation().angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const matrix = [cos, sin, -sin, cos, x + width / 2, y + height / 2].map(Math.round).join(' ');
  return [
    `/${OWN_LAYER_TAG} <<>> BDC /Span <</ActualText ${textString(markdown)}>> BDC`,
    `q BT ${FONT_NAME.toString()} 12 Tf 3 Tr ${matrix} Tm ( ) Tj ET Q`,
    'EMC EMC\n',
  ].join('\n');
}

export function addCarrierFont({ node }: PDFPage, font: PDFRef): void {
  const resources = node.Resources() ?? node.context.obj({});
  const fonts = dictionaryAt(resources, 'Font') ?? node.context.obj({});
  if (!node.Resources()) node.set(PDFName.Resources, resources);
  if (!dictionaryAt(resources, 'Font')) resources.set(PDFName.Font, fonts);
  fonts.set(FONT_NAME, font);
}

/** UTF-16BE as raw bytes, which compress better than hexadecimal digits. */
function textString(value: string): string {
  let bytes = '\xfe\xff';
  for (let index = 0; index < value.length; index++) {
    const unit = value.charCodeAt(index);
    bytes += String.fromCharCode(unit >> 8, unit & 0xff);
  }
  return `(${bytes.replaceAll(/[\\()]/g, '\\$&').replaceAll('\r', '\\r')})`;
}
