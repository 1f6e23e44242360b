/** Characters that paint nothing. Tab, line feed and carriage return are white space, so they are not among them. */
const UNSEEN = String.raw`[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Noncharacter_Code_Point}\uFFF9-\uFFFB]--[\t\n\r]]`;

/** A superset of UNSEEN in plain code units, which is several times quicker to rule out. */
const SUSPECT =
  // oxlint-disable-next-line no-control-regex, no-misleading-character-class -- finding these characters is the point
  /[\0-\b\v\f\x0E-\x1F\x7F-\x9F\xAD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFDD0-\uFDEF\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFFF\uD82F\uD834\uD83F-\uDBFF]/;

let unseenRun: RegExp | undefined;

export function mayHoldUnseen(text: string): boolean {
  return SUSPECT.test(text);
}

/** Puts what `replace` returns, or nothing, in the place of each run of unseen characters. */
export function withoutUnseen(text: string, replace: (run: string, start: number) => string = () => ''): string {
  return text.replace((unseenRun ??= new RegExp(`${UNSEEN}+`, 'gv')), replace);
}
