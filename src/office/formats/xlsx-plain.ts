import { element, text } from '../../clip/tree.ts';
import type { StandIns } from '../stand-ins.ts';

/** The dates and times that Chinese, Japanese and Korean Excel has built in, which anydoc would give as day counts. */
const EAST_ASIAN_DATE = /(<(?:\w+:)?xf\s(?:[^<>]*\s)?numFmtId=")(2[7-9]|3[0-6]|5[0-8])"/g;
const DATE_AND_TIME = 22;

/** How Excel escapes a control character, and an underscore that would look like the start of such an escape. */
const ESCAPE = /_x00(?:[01][\dA-F]|5F)_/g;

/** The text of a raised or lowered run. anydoc would flatten it, so that 10⁶ reads 106. */
const SCRIPT = /(<(?:\w+:)?vertAlign val="(su[pb])\w+"\/>(?:<[^<>]*\/>){0,12}<\/(?:\w+:)?rPr><[^<>]*>)([^<>&]+)(?=<)/g;

/** A part of a workbook, with what anydoc would misread put in a form that it reads. */
export function madePlain(xml: string, standIns: StandIns): string {
  return xml
    .replaceAll(EAST_ASIAN_DATE, (format, start: string, id: string) =>
      xml.includes(`numFmt numFmtId="${id}"`) ? format : `${start}${DATE_AND_TIME}"`,
    )
    .replaceAll(ESCAPE, (escape) => (escape === '_x005F_' ? '_' : ' '))
    .replaceAll(
      SCRIPT,
      (_, start: string, tag: string, words: string) => start + standIns.add(element(tag, [text(words)])),
    );
}
