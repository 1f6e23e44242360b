/** What tells whether a page has finished building itself. */
export interface Activity {
  url: string;
  /** The HTTP status, or 0 where there is none. */
  status: number;
  canChange: boolean;
  elements: number;
  textLength: number;
  requests: number;
}

export function activityOf(document: Document): Activity {
  const [navigation] = performance.getEntriesByType('navigation');
  const canChange = document.querySelector('script:not([type*=json]), meta[http-equiv=refresh i]') !== null;
  return {
    url: document.URL,
    status: navigation instanceof PerformanceNavigationTiming ? navigation.responseStatus : 0,
    canChange,
    elements: document.getElementsByTagName('*').length,
    textLength: canChange ? (document.body?.innerText.length ?? 0) : 0,
    requests: performance.getEntriesByType('resource').length,
  };
}
