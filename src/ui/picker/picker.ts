import type { PagesApi } from '../../browser/background.ts';
import { caller } from '../../browser/messages.ts';
import { type Choice, Overlay } from './overlay.ts';
import { selectorFor } from './selector.ts';

const SWALLOWED = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'dblclick', 'auxclick'] as const;

/** Lets the user point at an element to keep or to drop, and then clips the page. */
export function runPicker(): void {
  if (document.querySelector('pith-picker')) return;
  let target: Element = document.querySelector('main, article') ?? document.body;
  let choice: Choice = 'keep';
  /** The elements that the arrow keys have widened from, to narrow back through. */
  let narrower: Element[] = [];

  const listening = new AbortController();
  const overlay = new Overlay((chosen) => {
    choice = chosen;
    draw();
  });
  const draw = (): void => overlay.draw(target, choice);
  const stop = (): void => {
    listening.abort();
    overlay.remove();
  };
  const confirm = (final: Choice): void => {
    stop();
    void caller<PagesApi>('pages')('picked', final, selectorFor(target));
  };
  const moveTo = (next: Element | null | undefined): void => {
    if (next && document.body.contains(next)) target = next;
    draw();
  };

  /** A script in the page must not be able to pick on the user's behalf. */
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void => {
    const listener = (event: WindowEventMap[Type]): void => {
      if (event.isTrusted && (event.target !== overlay.host || type === 'keydown')) handle(event);
    };
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  };

  const keys: Record<string, (event: KeyboardEvent) => void> = {
    Escape: stop,
    Enter: ({ shiftKey }) => confirm(shiftKey ? 'drop' : choice),
    ArrowUp: () => {
      if (target !== document.body) narrower.push(target);
      moveTo(target.parentElement);
    },
    ArrowDown: () => moveTo(narrower.pop() ?? shownChildren(target)[0]),
    ArrowLeft: () => moveTo(shownSibling(target, -1)),
    ArrowRight: () => moveTo(shownSibling(target, 1)),
  };
  on('keydown', (event) => {
    if (!Object.hasOwn(keys, event.key)) return;
    swallow(event);
    keys[event.key]?.(event);
  });
  on('pointerover', (event) => {
    narrower = [];
    if (event.target instanceof Element) moveTo(event.target);
  });
  on('click', (event) => {
    swallow(event);
    confirm(event.shiftKey ? 'drop' : choice);
  });
  for (const type of SWALLOWED) on(type, swallow);
  on('scroll', draw);
  draw();
}

function shownChildren(parent: Element | null): Element[] {
  return [...(parent?.children ?? [])].filter((child) => child.checkVisibility());
}

function shownSibling(element: Element, step: 1 | -1): Element | undefined {
  const siblings = shownChildren(element.parentElement);
  return siblings[siblings.indexOf(element) + step];
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
