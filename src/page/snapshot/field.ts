import { isTag } from './flat-tree.ts';

const SHOWN_TYPES = new Set('text search email url tel number date time datetime-local month week range'.split(' '));

const SECRET_NAME =
  /pass(?:word|wd|code|phrase)|(?<![a-z])(?:pass|pwd|pin|otp|ssn|cv[vc]2?|csc|cc|pan)(?![a-z])|secret|token|api.?key|private.?key|one-time-code|(?:credit|debit).?card|card.?(?:num|no\b|code|verif)|security.?code|密码|卡号/i;

const CARD_NUMBER = /\b\d(?:[ -]?\d){12,18}\b/g;

/** What a form field shows. Never a password or a card number, even when the page has unmasked it. */
export function fieldValue(field: Element, style: CSSStyleDeclaration): string {
  if (isTag(field, 'select')) return [...field.selectedOptions].map(({ label }) => label).join(', ');
  if ((!isTag(field, 'textarea') && !isTag(field, 'input')) || !field.value) return '';
  return isMasked(style) || isSecretField(field) ? '' : field.value;
}

export function isMasked(style: CSSStyleDeclaration): boolean {
  const shape = style.getPropertyValue('-webkit-text-security');
  return shape !== 'none' && shape !== '';
}

/** Whether a field's value is not shown, or is named or shaped like a secret. */
export function isSecretField(field: Element): boolean {
  if (!isTag(field, 'textarea') && !(isTag(field, 'input') && SHOWN_TYPES.has(field.type))) return true;
  const names = ['name', 'id', 'autocomplete', 'aria-label', 'placeholder'].map((name) => field.getAttribute(name));
  const labels = [...(field.labels ?? [])].map(({ textContent }) => textContent.slice(0, 80));
  const described = [...names, ...labels].join(' ').replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return SECRET_NAME.test(described) || (field.value.match(CARD_NUMBER) ?? []).some(passesLuhn);
}

/** Whether a tick box or a radio button is on. Undefined for any other element. */
export function tickOf(element: Element, style: CSSStyleDeclaration): boolean | undefined {
  if (!isTag(element, 'input') || (element.type !== 'checkbox' && element.type !== 'radio')) return undefined;
  // Forms hide the real box to draw their own. Elsewhere a hidden one is the switch of a menu or a tab.
  const isHidden = style.display === 'none' || style.opacity === '0' || style.visibility !== 'visible';
  const isDrawn =
    element.closest('form, fieldset, label') && [...(element.labels ?? [])].some((label) => label.checkVisibility());
  return !isHidden || isDrawn ? element.checked : undefined;
}

function passesLuhn(number: string): boolean {
  const digits = (number.match(/\d/g) ?? []).map(Number).toReversed();
  const doubled = digits.map((digit, place) => (place % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)));
  return doubled.reduce((sum, digit) => sum + digit) % 10 === 0;
}
