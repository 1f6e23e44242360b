import { cellsOfLines } from './list-cells.ts';

export interface AddressList {
  addresses: string[];
  /** Lines that seem meant as an address and hold none. */
  unusable: string[];
}

const WITH_SCHEME = /https?:\/\/(?:(?![,;]https?:)[^\s<>"`“”「」《》【】，。、；（）]|[《【][^\s《》【】:]*[》】])+/gi;
const WITHOUT_SCHEME = /^(?:(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}|localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?(?:[/?#]\S*)?$/u;
const FILE_NAME = /^[^/]*\.(?:pdf|docx?|xlsx?|pptx?|epub|txt|csv|html?|png|jpe?g|js|json)$/i;
const TAG = /^<(?!https?:)[!?/]?[a-z][\w:-]*(?:[\s/>]|$)/i;
const LIKE_AN_ADDRESS = /[:/]\/|www\./;
/** Bookmarks and sitemaps name icons and schemas in their attributes. */
const NOT_A_PAGE = /\s(?:xmlns(?::\w+)?|\w+:schemaLocation|icon\w*|src)="[^"]*"|<\?xml[^<>]*>/gi;

/** The addresses in a list as people write or export one: with bullets and titles, in a table, or in markup. */
export function parseAddressList(text: string): AddressList {
  const lines = text
    .replaceAll(NOT_A_PAGE, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !/^(?:#(?!.*:\/\/)|# *https?:|sep=.$|```\w*$)/.test(line));
  const found = cellsOfLines(lines.map(withoutMarkup)).map(addressesIn);
  const firstRow = found.findIndex(({ length }) => length > 0);
  const unusable = lines.filter((line, index) => {
    const isHeader = index < firstRow && !LIKE_AN_ADDRESS.test(line) && !(hasLostLetters(line) && /[./]/.test(line));
    return found[index]?.length === 0 && !isHeader && !TAG.test(line) && /[\p{L}\p{N}]/u.test(line);
  });
  return { addresses: found.flat(), unusable: unusable.map((line) => line.slice(0, 200)) };
}

/** Whether text from a list was saved in another encoding than it was read in. */
export function hasLostLetters(text: string): boolean {
  return text.includes('\uFFFD');
}

/** Chats put unseen marks around a link. */
function withoutMarkup(line: string): string {
  return line
    .replaceAll('&amp;', '&')
    .replaceAll(/\*\*(.+?)\*\*/g, '$1')
    .replaceAll(/[\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/g, '');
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
  // An address that has lost a letter leads to another page, or to none.
  const intact = complete.filter((address) => !hasLostLetters(address));
  return [...new Set(intact.flatMap((address) => URL.parse(address)?.href ?? []))];
}

/** Punctuation after an address belongs to the sentence, and so does a bracket that the address did not open. */
function withoutTrailer(address: string): string {
  let end = address.length;
  let unopened = address.split(')').length - address.split('(').length;
  while (/[.,;:!?'">\]’”]/.test(address.charAt(end - 1)) || (address.charAt(end - 1) === ')' && unopened-- > 0)) end--;
  return address.slice(0, end);
}
