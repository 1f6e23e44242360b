import { batch, signal } from '@preact/signals';
import { callHost } from '../../browser/call-host.ts';
import { watchHost } from '../../browser/popup-link.ts';
import type { PopupView } from '../../browser/popup-view.ts';

export const view = signal<PopupView>();
export const text = signal('');

/** Counts the times that the host has replaced the text, as opposed to the user's editing it. */
export const textVersion = signal(0);

watchHost((update) => {
  batch(() => {
    view.value = update.view;
    if (update.text === undefined) return;
    text.value = update.text;
    textVersion.value++;
  });
});

/** Each edit goes to the host at once, since the popup can close at any moment. */
export function edit(start: number, end: number, replacement: string): void {
  text.value = text.value.slice(0, start) + replacement + text.value.slice(end);
  void callHost('edit', start, end, replacement);
}
