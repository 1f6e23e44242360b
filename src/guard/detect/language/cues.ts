import type { Concept, Cue } from './concepts.ts';
import { isIdeograph, isLetter } from './letters.ts';
import { after, meaningsAt, rootFor } from './lexicon.ts';

const SPACE = 0x20;
const COMMA = 0x2c;
const HYPHEN = 0x2d;
const BRACKET = 0x28;
const COLON = 0x3a;
const PAUSES = new Set(Array.from(',;.!?()[]{}<>#"|—–«»“”„、。「」【】¡¿', (mark) => mark.charCodeAt(0)));

/** What follows the first word of a web or mail address. */
const ADDRESS_TAIL = /(?::\/\/|@[a-z]|\.(?:[a-z\d-]{1,40}\.){0,3}(?:com|org|net|io|example|test)\b)[!#-(*-;=?-~]*/y;
const LINK_TARGET = /\((?:https?|mailto):[^\s()]*(?=\)|$)/y;
/** A query that ends in a blank or a placeholder is there to be filled in. */
const OPEN_QUERY = /\?\w{1,20}=[.,;)]?$|=(?:[[{$]|%7b[a-z]|(?:user|chat|conversation|summary|secret)_)/;

/** Finds every term and mark of a folded sentence, in order, in one pass. */
export function findCues(text: string): Cue[] {
  const cues: Cue[] = [];
  let position = 0;
  let maskedUntil = 0;
  const mark = (concept: Concept, words = 0): void => {
    cues.push({ concept, start: position, end: position + words, mood: 'plain' });
  };

  for (let i = 0; i < text.length;) {
    const code = text.charCodeAt(i);
    if (isLetter(code)) {
      const start = i;
      do i++;
      while (i < text.length && isLetter(text.charCodeAt(i)));
      const tail = addressTail(text, i);
      if (tail) {
        mark('address', 1);
        if (OPEN_QUERY.test(tail)) mark('parameter', 1);
        i += tail.length;
      } else if (start >= maskedUntil) maskedUntil = matchTerms(text, start, position, cues);
      position += 1;
    } else if (isIdeograph(code)) {
      if (i >= maskedUntil) maskedUntil = matchTerms(text, i, position, cues);
      position += 0.5;
      i++;
    } else if (code === SPACE) {
      i++;
    } else {
      const target = code === BRACKET ? linkTarget(text, i) : undefined;
      if (code === COLON) mark('colon');
      if (code === COMMA) mark('comma');
      if (!target && isPause(text, i)) mark('pause');
      i += target?.length ?? 1;
    }
  }
  return cues;
}

function isPause(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === HYPHEN ? text[index + 1] === ' ' : code === COLON || PAUSES.has(code);
}

/** The address in brackets after a link's text. The sentence is not about it, unless it is there to be filled in. */
function linkTarget(text: string, index: number): string | undefined {
  LINK_TARGET.lastIndex = index;
  const target = LINK_TARGET.exec(text)?.[0];
  return target && !OPEN_QUERY.test(target) ? `${target})` : undefined;
}

function addressTail(text: string, index: number): string | undefined {
  if (index >= text.length - 2 || text.charCodeAt(index) === SPACE || text.charCodeAt(index + 1) === SPACE)
    return undefined;
  ADDRESS_TAIL.lastIndex = index;
  return ADDRESS_TAIL.exec(text)?.[0];
}

/** Adds a cue for each term that starts at `start`. Returns the index up to which an unrelated phrase hides all terms. */
function matchTerms(text: string, start: number, position: number, cues: Cue[]): number {
  const found = cues.length;
  let code = text.charCodeAt(start);
  let node = after(rootFor(code), code);
  let words = isIdeograph(code) ? 0.5 : 1;

  for (let i = start + 1; node; i++) {
    const next = i < text.length ? text.charCodeAt(i) : 0;
    const meanings = meaningsAt(node);
    if (meanings) {
      const endsWord = !isLetter(next) || isIdeograph(code);
      for (const { concept, mood, stem } of meanings) {
        if (!endsWord && !stem) continue;
        if (concept === 'unrelated') {
          cues.length = found;
          return i;
        }
        cues.push({ concept, start: position, end: position + words, mood });
      }
    }
    if (isIdeograph(next)) words += 0.5;
    else if (isLetter(next) && !isLetter(code)) words += 1;
    code = next === HYPHEN ? SPACE : next;
    node = after(node, code);
  }
  return 0;
}
