/** Names with long numbers or hashes are made by a build, and names of a state come and go. Neither lasts. */
const PASSING_NAME =
  /\d{3}|^(?:css|sc|jsx|svelte)-|__[\w-]{5}$|[a-z]\d[a-z\d]{3}|(?:^|-)(?:active|hover|focus(?:ed)?|selected|open|current)$|[:[\]/]/i;

/** A short selector that matches this element alone, and is likely to on the site's other pages too. */
export function selectorFor(target: Element): string {
  let selector = '';
  for (let node: Element | null = target; node; node = node.parentElement) {
    selector = selector ? `${stepFor(node)} > ${selector}` : stepFor(node);
    const isAnchored = /^(?:#|[\w-]+\.|main|article|body|html)/.test(selector);
    if (isAnchored && target.ownerDocument.querySelectorAll(selector).length === 1) break;
  }
  return selector;
}

function stepFor(node: Element): string {
  const id = node.getAttribute('id');
  if (id && !PASSING_NAME.test(id) && node.ownerDocument.querySelectorAll(`#${CSS.escape(id)}`).length === 1)
    return `#${CSS.escape(id)}`;
  const classes = [...node.classList].filter((name) => !PASSING_NAME.test(name)).slice(0, 2);
  const step = [node.localName, ...classes].map((name) => CSS.escape(name)).join('.');
  const ofType = [...(node.parentElement?.children ?? [])].filter(({ localName }) => localName === node.localName);
  return ofType.filter((sibling) => sibling.matches(step)).length > 1
    ? `${step}:nth-of-type(${ofType.indexOf(node) + 1})`
    : step;
}
