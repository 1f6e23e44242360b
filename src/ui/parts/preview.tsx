import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Megabytes of text take seconds to lay out. */
export const MAX_SHOWN_LENGTH = 60_000;

export function Preview({ markdown }: { markdown: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The parser and the sanitiser are most of the page's code, and most clips are never previewed.
    void import('./render-markdown.ts').then(({ renderMarkdown }) =>
      holder.current?.replaceChildren(renderMarkdown(markdown)),
    );
  }, [markdown]);
  return <div class="preview" dir="auto" ref={holder} />;
}
