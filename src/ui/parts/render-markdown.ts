import DOMPurify from 'dompurify';
import markdownIt from 'markdown-it';

// Without the rule for references, a footnote of one word is shown and not taken for a link's definition.
const parser = markdownIt({ html: true }).disable('reference');
parser.renderer.rules['image'] = (tokens, index) => parser.utils.escapeHtml(`[${tokens[index]?.content || '🖼'}]`);

/** No element here can load anything. */
const ALLOWED_TAGS =
  'h1 h2 h3 h4 h5 h6 p br hr a strong em s sup sub code pre blockquote ul ol li table thead tbody tr th td'.split(' ');

export function renderMarkdown(markdown: string): DocumentFragment {
  const html = parser.render(markdown.replace(/^---\n([^]*?)\n---\n/, '~~~~~~\n$1\n~~~~~~\n'));
  const fragment =
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS,
      ALLOWED_ATTR: ['href', 'start'],
      ALLOWED_URI_REGEXP: /^(?:https?:|mailto:|\d+$)/i,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  for (const link of fragment.querySelectorAll('a')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  return fragment;
}
