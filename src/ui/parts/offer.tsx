import type { JSX } from 'preact';

export function Offer({ label, act }: { label: string; act: () => Promise<unknown> }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={() => void act()}>
      {label}
    </button>
  );
}
