import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { callHost } from '../../browser/call-host.ts';
import { t } from '../../browser/i18n.ts';
import { formatNumber } from '../format.ts';

interface Props {
  field: 'pages' | 'password';
  label: string;
  initial?: string;
  placeholder?: string;
}

function RereadForm({ field, label, initial, placeholder }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    void callHost('reread', { [field]: input.current?.value ?? '' });
  };
  return (
    <form class="row grow" onSubmit={submit}>
      <label class="row grow">
        {label}
        <input
          ref={input}
          class="grow"
          {...(field === 'password' ? { type: 'password' } : { type: 'text' })}
          defaultValue={initial}
          placeholder={placeholder}
        />
      </label>
      <button type="submit">{t('popup.read')}</button>
    </form>
  );
}

export function PageRange({ pages, count }: { pages?: string; count?: number }): JSX.Element {
  const placeholder = count ? t('popup.allPages', { count: formatNumber(count) }) : t('popup.somePages');
  return <RereadForm field="pages" label={t('popup.pages')} initial={pages} placeholder={placeholder} />;
}

export function Password(): JSX.Element {
  return <RereadForm field="password" label={t('popup.password')} />;
}
