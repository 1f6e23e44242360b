import type { BaseIssue } from 'valibot';

/** For the command line, which speaks only English. The options page looks a code up in the user's language. */
const MESSAGES = {
  json: 'It is not valid JSON ({detail}).',
  encoding: 'Some letters are not valid UTF-8. Save the file as UTF-8.',
  version: 'This version of Pith reads only version 1.',
  missing: 'It is missing.',
  'unknown-key': 'There is no such key.',
  type: 'It must be of the type {detail}.',
  choice: 'It must be one of: {detail}.',
  empty: 'It cannot be empty.',
  'too-long': 'It can have {detail} characters at most.',
  'chunk-size': 'It must be a whole number from 64 to 100,000.',
  'file-name': 'It must be text, with any of these fields in braces: title, host, date, author.',
  host: 'It must be a host, such as example.org or *.example.org.',
  selector: '"{detail}" is not a CSS selector.',
  'same-id': 'Two profiles have the id "{detail}".',
  'no-profile': 'There is no profile "{detail}".',
};

export type ProblemCode = keyof typeof MESSAGES;

/** Where settings are wrong, as in `rules[2].keep[0]`, and how. */
export interface Problem {
  place: string;
  code: ProblemCode;
  detail: string;
  message: string;
}

export function problemAt(place: string, code: ProblemCode, detail = ''): Problem {
  return { place, code, detail, message: MESSAGES[code].replace('{detail}', () => detail) };
}

/** A schema that has a problem of its own gives the code as its message. */
export function problemOf({ path, type, message, expected, input, requirement }: BaseIssue<unknown>): Problem {
  const steps = (path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const place = steps.join('').slice(1) || 'settings';
  if (isCode(message)) return problemAt(place, message);
  if (expected === 'never') return problemAt(place, 'unknown-key');
  if (input === undefined) return problemAt(place, 'missing');
  if (type === 'non_empty') return problemAt(place, 'empty');
  if (type === 'max_length') return problemAt(place, 'too-long', String(requirement));
  if (type === 'picklist') return problemAt(place, 'choice', expected?.match(/\w+/g)?.join(', '));
  return problemAt(place, 'type', expected?.toLowerCase());
}

function isCode(message: string): message is ProblemCode {
  return Object.hasOwn(MESSAGES, message);
}
