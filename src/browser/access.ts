import { browser } from 'wxt/browser';

/** The narrowest host permission that covers an address. */
export function patternFor(address: string): string {
  const url = new URL(address.replace(/^blob:/, ''));
  return url.protocol === 'file:' ? 'file:///*' : `${url.protocol}//${url.hostname}/*`;
}

export async function hasAccess(address: string): Promise<boolean> {
  return browser.permissions.contains({ origins: [patternFor(address)] });
}

/** The browser only asks while it is handling the user's click, so nothing may be awaited before this. */
export async function requestAccess(patterns: readonly string[], withTabs = false): Promise<boolean> {
  return browser.permissions.request({ origins: [...new Set(patterns)], permissions: withTabs ? ['tabs'] : [] });
}
