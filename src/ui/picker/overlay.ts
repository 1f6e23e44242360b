import { t } from '../../browser/i18n.ts';

export type Choice = 'keep' | 'drop';

const STYLE = `
  :host { all: initial; }
  [popover] { inset: auto; margin: 0; box-sizing: border-box; }
  .frame { pointer-events: none; padding: 0; border: 2px solid #15703f; border-radius: 3px; background: #15703f22; }
  .frame.drop { border-color: #b42318; background: #b4231822; }
  .bar { bottom: 16px; left: 50%; translate: -50%; display: flex; gap: 8px; align-items: center; width: max-content; max-width: 94vw;
    padding: 8px 14px; border: 0; border-radius: 10px; background: #1c1917; color: #f5f0e8; font: 14px system-ui, sans-serif; }
  button { padding: 4px 12px; border: 1px solid #8a837c; border-radius: 7px; background: none; color: inherit; font: inherit; }
  button[aria-pressed=true] { border-color: #fb923c; background: #fb923c; color: #1c1917; font-weight: 600; }`;

/** What the picker draws. It lies in the top layer, in a closed shadow root, out of reach of the page's styles. */
export class Overlay {
  readonly host = document.createElement('pith-picker');
  readonly #frame = Object.assign(document.createElement('div'), { popover: 'manual' });
  readonly #buttons = { keep: document.createElement('button'), drop: document.createElement('button') };

  constructor(onChoose: (choice: Choice) => void) {
    const bar = Object.assign(document.createElement('div'), { popover: 'manual', className: 'bar' });
    for (const choice of ['keep', 'drop'] as const) {
      this.#buttons[choice].textContent = t(`picker.${choice}`);
      this.#buttons[choice].addEventListener('click', () => onChoose(choice));
    }
    bar.append(this.#buttons.keep, this.#buttons.drop, t('picker.help'));
    const style = Object.assign(document.createElement('style'), { textContent: STYLE });
    this.host.attachShadow({ mode: 'closed' }).append(style, this.#frame, bar);
    document.documentElement.append(this.host);
    this.#frame.showPopover();
    bar.showPopover();
  }

  draw(target: Element, choice: Choice): void {
    const { left, top, width, height } = target.getBoundingClientRect();
    this.#frame.className = `frame ${choice}`;
    Object.assign(this.#frame.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    for (const [name, button] of Object.entries(this.#buttons)) button.ariaPressed = String(name === choice);
  }

  remove(): void {
    this.host.remove();
  }
}
