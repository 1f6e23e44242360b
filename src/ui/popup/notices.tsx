import type { ComponentChildren, JSX } from 'preact';
import { callHost } from '../../browser/call-host.ts';
import { nameOf, t } from '../../browser/i18n.ts';
import { openOptions } from '../../browser/popup-link.ts';
import type { JobView } from '../../browser/popup-view.ts';
import { updateSettings } from '../../browser/settings-store.ts';
import { FLAGGED, levelOf } from '../../clip/finding.ts';
import { ruleFor, withSelectors } from '../../settings/plan.ts';
import { describeGap } from '../format.ts';
import { Offer } from '../parts/offer.tsx';
import { stored } from '../parts/stored-settings.ts';

function Notice({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice row">
      <span class="grow">{text}</span>
      {children}
    </div>
  );
}

export function Notices({ job }: { job: JobView }): JSX.Element {
  const { clip, source, status, request } = job;
  return (
    <>
      {stored.value?.unreadable && (
        <Notice text={t('popup.settingsUnreadable')}>
          <Offer label={t('options.title')} act={openOptions} />
        </Notice>
      )}
      {clip?.warns && status.kind !== 'failed' && <Warning clip={clip} />}
      {clip?.scope === 'selection' && (
        <Notice text={t('popup.selectionOnly')}>
          <Offer
            label={t('popup.copyPage')}
            act={() => callHost('change', { scope: request.plan.scope ?? request.plan.profile.scope })}
          />
        </Notice>
      )}
      {clip?.gaps.map((gap) => (
        <Notice key={gap.kind} text={describeGap(gap)} />
      ))}
      {source?.ruleMissed && <Notice text={t('popup.ruleMissed')} />}
      {clip && request.picked && !source?.ruleMissed && <SaveRule request={request} />}
    </>
  );
}

function Warning({ clip }: { clip: NonNullable<JobView['clip']> }): JSX.Element {
  const remaining = clip.findings.filter(({ score, removed }) => score >= FLAGGED && !removed);
  const isAllRemoved = remaining.length === 0 && clip.score >= FLAGGED;
  return (
    <div class="notice warning row" role="alert">
      <span class="grow">
        <strong>{t('guard.risk', { level: nameOf('level', levelOf(clip.score)) })}</strong>{' '}
        {isAllRemoved ? t('guard.wasRemoved') : t('guard.isInCopy')}
      </span>
      {remaining.length > 0 && (
        <Offer label={t('guard.removeFlagged')} act={() => callHost('change', { flagged: 'remove', restored: [] })} />
      )}
    </div>
  );
}

function SaveRule({ request: { url, plan } }: Pick<JobView, 'request'>): JSX.Element | null {
  const host = URL.parse(url)?.hostname;
  if (!host || !stored.value || stored.value.unreadable) return null;
  const { keep, drop } = ruleFor(stored.value.settings, url) ?? {};
  const isSaved = JSON.stringify({ keep, drop }) === JSON.stringify(plan.selectors);
  return (
    <Notice text={isSaved ? t('popup.ruleSaved', { host }) : t('popup.picked')}>
      {!isSaved && (
        <Offer
          label={t('popup.saveRule')}
          act={() => updateSettings((settings) => withSelectors(settings, url, plan.selectors))}
        />
      )}
    </Notice>
  );
}

/** The latest edited clip that was replaced. Earlier ones come up in turn. */
export function Drafts({ titles }: { titles: readonly string[] }): JSX.Element | null {
  const last = titles.length - 1;
  if (last < 0) return null;
  return (
    <Notice text={t('popup.draftKept', { title: titles[last] ?? '' }) + (last > 0 ? ` (+${last})` : '')}>
      <Offer label={t('popup.restoreDraft')} act={() => callHost('restoreDraft', last)} />
      <Offer label={t('popup.discardDraft')} act={() => callHost('discardDraft', last)} />
    </Notice>
  );
}
