import type { JSX } from 'preact';

export function Brand({ page }: { page?: string }): JSX.Element {
  return (
    <h1 class="brand grow">
      <img src="/icon.svg" alt="" width="22" height="22" />
      Pith {page && <span class="muted">{page}</span>}
    </h1>
  );
}
