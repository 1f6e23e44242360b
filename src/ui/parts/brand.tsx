import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

export function Brand({ page }: { page?: string }): JSX.Element {
  useEffect(() => {
    if (page) document.title = `Pith ${page}`;
  }, [page]);
  return (
    <h1 class="brand grow">
      <img src="/icon.svg" alt="" width="22" height="22" />
      Pith {page && <span class="muted">{page}</span>}
    </h1>
  );
}
