import { PDFContext, PDFDict, PDFName, PDFObjectParser, typedArrayFor } from '@cantoo/pdf-lib';

/** An operator that begins or ends marked content, or that shows text, with its operands. */
export type Mark = Opening | { kind: 'close' | 'text'; start: number; end: number };

export interface Opening {
  kind: 'open';
  start: number;
  end: number;
  tag: string;
  /** Those that are written in place, and not named from the resources. */
  properties: PDFDict | undefined;
}

export const ACTUAL_TEXT: PDFName = PDFName.of('ActualText');

const REGULAR = String.raw`[^\0\t\n\f\r ()<>[\]{}/%]`;
/** The operators that matter, and whatever may hold their letters without being one. */
const TOKEN = String.raw`[(\[]|%[^\r\n]*|<<|>>|<[\da-fA-F\s]*>|/${REGULAR}*|(?<!${REGULAR})(?:B[DM]C|EMC|ID|T[jJ]|')(?!${REGULAR})`;
/** An inline image has no length. Its end is the `EI` that text follows. */
const IMAGE_END = /EI(?=\s[\t\n\r -~]{8}|\s[\t\n\r -~]*$|$)/g;

/** The marked-content and text-showing operators of a content stream, in order. */
export function* marksOf(content: string): Generator<Mark> {
  const context = PDFContext.create();
  const tokens = new RegExp(TOKEN, 'g');
  let [previous, last]: (RegExpExecArray | undefined)[] = [];
  let [depth, arrayStart, stringStart] = [0, -1, -1];
  for (let match = tokens.exec(content); match; match = tokens.exec(content)) {
    const { 0: token, index } = match;
    const end = tokens.lastIndex;
    if (token === '(') [stringStart, tokens.lastIndex] = [index, endOfString(content, end)];
    else if (token === '[') arrayStart = index;
    else if (token.startsWith('<') && token !== '<<') stringStart = index;
    else if (token === 'TJ' || token === 'Tj' || token === "'") {
      const start = token === 'TJ' ? arrayStart : stringStart;
      if (start >= 0) yield { kind: 'text', start, end };
      arrayStart = stringStart = -1;
    } else if (token === 'ID') tokens.lastIndex = endOfImage(content, end);
    else if (token === '>>') depth = Math.max(0, depth - 1);
    else if (token === 'EMC') yield { kind: 'close', start: index, end };
    else if (token === 'BMC' || token === 'BDC') {
      const tag = token === 'BMC' ? last : previous;
      const properties = last?.[0] === '<<' ? parseDictionary(content.slice(last.index, index), context) : undefined;
      yield { kind: 'open', start: tag?.index ?? index, end, tag: tag?.[0].slice(1) ?? '', properties };
      [previous, last, depth] = [undefined, undefined, 0];
    } else if (token === '<<' ? depth++ === 0 : depth === 0 && token.startsWith('/')) [previous, last] = [last, match];
  }
}

/** A string may hold balanced parentheses. */
function endOfString(content: string, start: number): number {
  let depth = 1;
  for (let index = start; index < content.length; index++) {
    if (content[index] === '\\') index++;
    else if (content[index] === '(') depth++;
    else if (content[index] === ')' && --depth === 0) return index + 1;
  }
  return content.length;
}

function endOfImage(content: string, start: number): number {
  IMAGE_END.lastIndex = start;
  return IMAGE_END.test(content) ? IMAGE_END.lastIndex : content.length;
}

function parseDictionary(source: string, context: PDFContext): PDFDict | undefined {
  try {
    const parsed = PDFObjectParser.forBytes(typedArrayFor(source), context).parseObject();
    return parsed instanceof PDFDict ? parsed : undefined;
  } catch {
    return undefined;
  }
}
