import { useEffect } from 'preact/hooks';

/** Has the browser ask before the page is closed. */
export function useLeaveWarning(hasUnsaved: boolean): void {
  useEffect(() => {
    const listening = new AbortController();
    if (hasUnsaved) addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [hasUnsaved]);
}
