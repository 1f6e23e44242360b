import { decodePercent } from '../../clip/address.ts';
import type { Properties } from '../../clip/tree.ts';
import { isTag } from './flat-tree.ts';
import { declaresMoreRows } from './gaps.ts';

/** The attributes that say what an element is. */
export function propertiesOf(element: Element): Properties {
  const properties: Properties = {};
  if (!element.hasAttributes()) return properties;
  for (const name of element.getAttributeNames()) {
    const read = ATTRIBUTES.get(name);
    read?.(properties, element.getAttribute(name) ?? '', element);
  }
  return properties;
}

type AttributeReader = (properties: Properties, value: string, element: Element) => void;

function words(key: 'className' | 'anchor' | 'role' | 'itemprop' | 'language' | 'speaker'): AttributeReader {
  return (properties, value) => {
    if (value) properties[key] = value.slice(0, 300);
  };
}

function integer(key: 'colSpan' | 'rowSpan' | 'start' | 'level' | 'column'): AttributeReader {
  return (properties, value) => {
    const number = Number.parseInt(value, 10);
    if (Math.abs(number) < 1e9) properties[key] = number;
  };
}

function onlyOn(tagName: string, read: AttributeReader): AttributeReader {
  return (properties, value, element) => {
    if (element.localName === tagName) read(properties, value, element);
  };
}

function rowCount(attribute: string): AttributeReader {
  return (properties, value, element) => {
    // Every item declares the size of its set, and one of them is enough to ask.
    if (attribute === 'aria-setsize' && element.previousElementSibling?.hasAttribute(attribute)) return;
    if (declaresMoreRows(element, attribute, Number(value))) properties.gap = 'virtual-list';
  };
}

const ATTRIBUTES = new Map<string, AttributeReader>([
  ['class', words('className')],
  ['id', words('anchor')],
  ['name', onlyOn('a', words('anchor'))],
  ['role', words('role')],
  ['itemprop', words('itemprop')],
  ['href', readLink],
  ['colspan', integer('colSpan')],
  ['aria-colspan', integer('colSpan')],
  ['rowspan', integer('rowSpan')],
  ['aria-rowspan', integer('rowSpan')],
  ['aria-colindex', integer('column')],
  ['aria-rowcount', rowCount('aria-rowcount')],
  ['aria-setsize', rowCount('aria-setsize')],
  ['start', integer('start')],
  ['value', onlyOn('li', integer('start'))],
  ['reversed', (properties) => (properties.reversed = true)],
  ['aria-hidden', (properties, value) => value === 'true' && (properties.ariaHidden = true)],
  ['aria-checked', (properties, value) => (properties.checked = value === 'true')],
  ['aria-expanded', (properties, _, element) => !element.hasAttribute('aria-haspopup') && (properties.toggle = true)],
  ...['aria-level', 'depth', 'data-depth', 'indent'].map((name): [string, AttributeReader] => [name, integer('level')]),
  ...['data-language', 'data-lang', 'data-code-language', 'data-tagsearch-lang', 'data-mode-id'].map(
    (name): [string, AttributeReader] => [name, words('language')],
  ),
  ['lang', onlyOn('pre', words('language'))],
  ...['data-message-author-role', 'data-author-role', 'data-role', 'data-sender', 'data-testid'].map(
    (name): [string, AttributeReader] => [name, readSpeaker],
  ),
]);

function readLink(properties: Properties, value: string, element: Element): void {
  if (!isTag(element, 'a')) return;
  const href = value.startsWith('#') ? value : element.href;
  const hash = href.indexOf('#');
  const isWithinPage = hash === 0 || (hash > 0 && href.slice(0, hash) === element.ownerDocument.URL.split('#', 1)[0]);
  // A fragment that begins with a slash is a route of a single-page app.
  if (isWithinPage && !/^#!?\//.test(href.slice(hash))) properties.target = decodePercent(href.slice(hash + 1));
  else if (!href.startsWith('data:')) properties.href = hash === 0 ? element.href : href;
}

function readSpeaker(properties: Properties, value: string): void {
  const speaker = /^(user|human|assistant|model|bot|ai)(?:-(?:message|turn))?$/i.exec(value)?.[1];
  if (speaker) properties.speaker = speaker.toLowerCase();
}
