const ITEM = /<(\w+:|)si(?:\s[^<>]*)?\/>|<(\w+:|)si(?=[\s>])[^]*?(?:<\/\2si\s*>|$)/g;
/** A cell of the type `s`, and the number that is its value. */
const REFERENCE =
  /(<((?:\w+:)?)c(?=\s)(?=[^<>]*\st\s*=\s*["']s["'])[^<>]*>\s*(?:<\2f\b[^<>]*>[^<]*(?:<\/\2f>\s*)?)?<\2v(?:\s[^<>]*)?>)\s*(\d+)/g;

/** A workbook's table of texts, which cells refer to by number. anydoc would parse all of it for each band. */
export class SharedStrings {
  readonly #items: string[];
  readonly #head: string;
  readonly #tail: string;

  constructor(xml: string) {
    this.#items = xml.match(ITEM) ?? [];
    const first = xml.search(ITEM);
    this.#head = first < 0 ? xml : xml.slice(0, first);
    this.#tail = first < 0 ? '' : xml.slice(xml.lastIndexOf('</'));
  }

  /** The sheet, numbered anew for a table of only the texts that it uses. */
  narrowedTo(sheet: string): { sheet: string; strings: string } {
    const used = new Map<number, number>();
    const renumbered = sheet.replaceAll(
      REFERENCE,
      (_, start: string, _prefix, number: string) => start + used.getOrInsert(Number(number), used.size),
    );
    const items = Array.from(used.keys(), (number) => this.#items[number] ?? '<si/>');
    return { sheet: renumbered, strings: this.#head + items.join('') + this.#tail };
  }
}
