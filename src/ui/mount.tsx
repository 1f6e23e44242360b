import { type ComponentType, render } from 'preact';
import { t } from '../browser/i18n.ts';
import './theme.css';

export function mount(Page: ComponentType): void {
  document.documentElement.lang = t('language');
  render(<Page />, document.body);
}
