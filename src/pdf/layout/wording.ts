/** What the words of a line say about its part in the page. */

// A glyph with no known character that stands before a line is nearly always a bullet. InDesign's own bullet
// comes out as one of three letters, with a space that has no known character.
const BULLET = /^(?:[•◦▪▫●○■□◆◇❖►▶▸➢➤‣⁃∙·✦➔❑]\s*|[-–✓✔→]\s+|(?:[rst]?\ufffd|[\ue000-\uf8ff])\s+(?=[\p{L}\d]))(?=\S)/u;
const ENUMERATOR = /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\[\d{1,3}\]|[①-⑳])\s+(?=\S)/u;
const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z](?=\.)|[IVX]+(?=\.))((?:\.\d{1,2})*)\.?\s+(?=[^\p{Ll}\d])/u;
const CAPTION =
  /^(?:[•■] ?)?(?:(?:fig(?:ure|ura)?|tab(?:le|leau|elle|la)?|abb(?:ildung)?|chart|diagram|exhibit|listing|algorithm|graph|plate|[图図表]|그림|표)\.?\s*(?:[A-Z]?[-.]?\d|[IVX]+\b|:)|(?:sources?|notes?)\s*:)/iu;
const SENTENCE_END = /[.!?:。！？：؟]["'”’»)\]]*[\d*†]*$/u;
const LOCATOR = /(?:^|, )(?:\d{1,3}n?(?:[-–]\d{1,3}n?)?|[ivx]+)$/;
const LEADER = /(?:[.·…_]\s?){4,}\s*(?:\d+[a-z]?|[ivxlc]+)$/i;

export const bulletOf = (text: string): string | undefined => BULLET.exec(text)?.[0];

/** A bullet can also mark the name of a figure in the middle of a sentence. */
export const itemBulletOf = (text: string): string | undefined => (isCaption(text) ? undefined : bulletOf(text));

/** The "3. " or "(b) " that starts the text. */
export const enumeratorOf = (text: string): string | undefined => ENUMERATOR.exec(text)?.[0];

/** Whether the text is only the bullet or number of an item or a section. */
export function isMarker(text: string): boolean {
  const item = `${text} X`;
  return (bulletOf(item) ?? enumeratorOf(item) ?? SECTION_NUMBER.exec(item)?.[0])?.trim() === text;
}

/** 1 for "4 Results", 2 for "4.1 Data", and undefined for text without a section number. */
export const sectionDepthOf = (text: string): number | undefined => SECTION_NUMBER.exec(text)?.[1]?.split('.').length;

/** A line of a form, such as "b Spouse". The letters that are words are left out. */
export const isLettered = (text: string): boolean => /^[bcdfgh] [\p{Lu}☐☑]/u.test(text);

export const isCaption = (text: string): boolean => CAPTION.test(text);
export const endsSentence = (text: string): boolean => SENTENCE_END.test(text.slice(-10));
export const startsLowerCase = (text: string): boolean => /^[("“‘]?\p{Ll}/u.test(text);
export const isCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/[\p{Ll}\p{Lo}]/u.test(text);
export const isNumeric = (text: string): boolean => /\d/.test(text) && !/\p{L}{3}/u.test(text);

/** An entry of an index, which ends in pages such as "12", "85–94" or "310n". */
export const endsInLocator = (text: string): boolean => LOCATOR.test(text.slice(-24));

/** An entry of a table of contents, with dots that lead to its page number. */
export const endsInLeader = (text: string): boolean => LEADER.test(text.slice(-24));
