import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { requestAccess } from '../../browser/access.ts';
import { t } from '../../browser/i18n.ts';
import { listTabs, type OpenTab } from '../../browser/open-tabs.ts';
import { parseAddressList } from '../../pipeline/batch/address-list.ts';
import type { Source } from '../../pipeline/batch/source.ts';
import { decodeText } from '../../text/decode-text.ts';
import { Check } from '../parts/fields.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { chosenFiles, fileSources } from './files.ts';
import { addWithAccess, batch } from './state.ts';

export function Inputs(): JSX.Element {
  const addFiles = (files: File[]): void => batch.add(fileSources(chosenFiles(files)));
  return (
    <div class="inputs">
      <section class="card stack">
        <h2>{t('workbench.files')}</h2>
        <p class="dropzone muted grow">{t('workbench.dropHelp')}</p>
        <div class="row wrap">
          <FileButton multiple label={t('workbench.chooseFiles')} onFiles={addFiles} />
          <FileButton folder label={t('workbench.chooseFolder')} onFiles={addFiles} />
        </div>
      </section>
      <Addresses />
      <Tabs />
    </div>
  );
}

function Addresses(): JSX.Element {
  const list = useSignal('');
  const add = (): void => {
    const { addresses, unusable } = parseAddressList(list.value);
    list.value = '';
    void addWithAccess([
      ...addresses.map((url): Source => ({ kind: 'address', url })),
      ...unusable.map((text): Source => ({ kind: 'unusable', text })),
    ]);
  };
  // A file dropped here is a list of addresses, and not a document to convert.
  const drop = (event: DragEvent): void => {
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void Promise.all(files.map(decodeText)).then((texts) => (list.value = [list.value, ...texts].join('\n').trim()));
  };
  return (
    <section class="card stack">
      <h2 id="addresses">{t('workbench.addresses')}</h2>
      <textarea
        class="grow"
        rows={4}
        aria-labelledby="addresses"
        spellcheck={false}
        placeholder={t('workbench.addressHelp')}
        value={list}
        onInput={({ currentTarget }) => (list.value = currentTarget.value)}
        onDrop={drop}
      />
      <div class="row">
        <button type="button" disabled={!list.value.trim()} onClick={add}>
          {t('workbench.addAddresses')}
        </button>
      </div>
    </section>
  );
}

function Tabs(): JSX.Element {
  const tabs = useSignal<OpenTab[]>();
  const ticked = useSignal<ReadonlySet<OpenTab>>(new Set());
  const refresh = async (): Promise<void> => {
    if (!(await requestAccess([], true))) return;
    tabs.value = await listTabs();
    const highlighted = tabs.value.filter((tab) => tab.highlighted);
    ticked.value = new Set(highlighted.length > 0 ? highlighted : tabs.value);
  };
  const add = (): Promise<void> =>
    addWithAccess(
      (tabs.value ?? []).filter((tab) => ticked.value.has(tab)).map(({ tabId, url }) => ({ kind: 'tab', tabId, url })),
    );
  const isAll = ticked.value.size === tabs.value?.length;
  return (
    <section class="card stack">
      <h2>{t('workbench.tabs')}</h2>
      <div class="tabs grow">
        {tabs.value?.length ? (
          <Check
            label={t('workbench.allTabs')}
            value={isAll}
            onChange={(all) => (ticked.value = new Set(all ? tabs.value : []))}
          />
        ) : (
          <p class="muted">{tabs.value ? t('workbench.noTabs') : t('workbench.tabsHelp')}</p>
        )}
        {tabs.value?.map((tab) => (
          <Check
            key={tab.tabId}
            label={tab.title}
            value={ticked.value.has(tab)}
            onChange={() => (ticked.value = ticked.value.symmetricDifference(new Set([tab])))}
          />
        ))}
      </div>
      <div class="row wrap">
        <button type="button" onClick={() => void refresh()}>
          {t('workbench.listTabs')}
        </button>
        {ticked.value.size > 0 && (
          <button type="button" onClick={() => void add()}>
            {t('workbench.addTabs', { count: ticked.value.size })}
          </button>
        )}
      </div>
    </section>
  );
}
