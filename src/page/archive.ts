import DOMPurify from 'dompurify';
import { isSecretField } from './snapshot/field.ts';
import { isTag } from './snapshot/flat-tree.ts';

/** A page's HTML as it is archived: without scripts, frames, tokens or secret form values. */
export function withoutScripts(html: string): string {
  const document = new DOMParser().parseFromString(html, 'text/html');
  for (const field of document.querySelectorAll('input, textarea')) {
    if (!isSecretField(field)) continue;
    field.removeAttribute('value');
    if (isTag(field, 'textarea')) field.textContent = '';
  }
  // A `meta` can redirect or hold a session's token, so none is kept but the one that is added here.
  const clean = DOMPurify.sanitize(document.documentElement.outerHTML, {
    WHOLE_DOCUMENT: true,
    ALLOW_DATA_ATTR: false,
  });
  return `<!doctype html>\n<meta charset="utf-8">\n${clean}`;
}
