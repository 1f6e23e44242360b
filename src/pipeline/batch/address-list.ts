export interface AddressList {
  addresses: string[];
  /** Lines that seem meant as an address and hold none. */
  unusable: string[];
}

const WITH_SCHEME = /https?:\/\/(?:(?![,;]https?:)[^\s<>"“”「」，。、；（）])+/gi;
const WITHOUT_SCHEME = /^(?:(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}|localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?(?:[/?#]\S*)?$/u;
const FILE_NAME = /^[^/]*\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|html?|png|jpe?g|js|json)$/i;

/** The addresses in a list as people write one: with bullets, titles and blank lines, or as a column of a CSV file. */
export function parseAddressList(text: string): AddressList {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !/^(?:#(?!.*:\/\/)|# *https?:|sep=.$)/.test(line));
  const delimiter = [';', ','].find((candidate) => isTable(lines, candidate));
  const list: AddressList = { addresses: [], unusable: [] };
  for (const [index, line] of lines.entries()) {
    const found = addressesIn(delimiter ? cellsOf(line, delimiter) : [line]);
    list.addresses.push(...found);
    const isHeader = index === 0 && lines.length > 1;
    if (found.length === 0 && !isHeader && /[\p{L}\p{N}]/u.test(line)) list.unusable.push(line.slice(0, 200));
  }
  return list;
}

function cellsOf(line: string, delimiter: string): string[] {
  const cell = new RegExp(`(?:^|${delimiter})(?:\\s*"((?:[^"]|"")*)"|([^${delimiter}]*))`, 'g');
  return line
    .matchAll(cell)
    .map(([, quoted, plain]) => quoted ?? plain ?? '')
    .toArray();
}

/** An address can hold commas too. They part cells only when most lines have as many, and they are not all in addresses. */
function isTable(lines: readonly string[], delimiter: string): boolean {
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const width = rows.at(-1)?.length ?? 0;
  const regular = rows.filter(({ length }) => length === width);
  // In the middle of an address, a comma is followed by more of a path or a query, or by another figure.
  const isOneAddress = ([first = '', ...rest]: string[]): boolean =>
    /^https?:\S*$/.test(first) &&
    delimiter === ',' &&
    rest.every((cell) => /^[\w.%=&/#+~-]+$/.test(cell)) &&
    (/[?@]/.test(first) || /[/=&]|\.[a-z]+$/.test(rest.join()));
  return width > 1 && regular.length >= Math.max(2, rows.length * 0.6) && !regular.every(isOneAddress);
}

function addressesIn(cells: readonly string[]): string[] {
  const explicit = cells.flatMap((cell) => cell.replaceAll('](', ' (').match(WITH_SCHEME) ?? []).map(withoutTrailer);
  const words = cells
    .flatMap((cell) => cell.replaceAll('](', ' ').split(/\s+/))
    .map((word) => withoutTrailer(word.replace(/^(?:\d+[)、]|[-*•·[(<"'“]+)/, '')));
  const implied = words.filter((word) => WITHOUT_SCHEME.test(word) && !FILE_NAME.test(word));
  const complete =
    explicit.length > 0
      ? explicit
      : implied.map((word) => `${/^(?:localhost|[\d.]+)(?:[:/]|$)/.test(word) ? 'http' : 'https'}://${word}`);
  return [...new Set(complete.flatMap((address) => URL.parse(address)?.href ?? []))];
}

/** Punctuation after an address belongs to the sentence, and so does a bracket that the address did not open. */
function withoutTrailer(address: string): string {
  let end = address.length;
  let unopened = address.split(')').length - address.split('(').length;
  while (/[.,;:!'">\]”]/.test(address.charAt(end - 1)) || (address.charAt(end - 1) === ')' && unopened-- > 0)) end--;
  return address.slice(0, end);
}
