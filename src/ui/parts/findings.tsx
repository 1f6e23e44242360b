import type { ComponentChildren, JSX } from 'preact';
import { nameOf, t } from '../../browser/i18n.ts';
import { type Finding, levelOf } from '../../clip/finding.ts';

export function LevelTag({ score }: { score: number }): JSX.Element {
  const level = levelOf(score);
  return <span class={`level ${level}`}>{nameOf('level', level)}</span>;
}

function whyListed({ visibility, threats, page }: Finding): string {
  const reasons = threats.map((threat) => nameOf('threat', threat));
  if (visibility.kind !== 'visible') reasons.push(nameOf('hidden', visibility.reason));
  if (page !== undefined) reasons.push(t('guard.page', { page }));
  return reasons.join(' · ');
}

interface Props {
  findings: readonly Finding[];
  actions?: (finding: Finding) => ComponentChildren;
}

export function Findings({ findings, actions }: Props): JSX.Element {
  return (
    <ul class="findings">
      {findings.map((finding) => (
        <li key={finding.id}>
          <div class="row">
            {finding.score > 0 && <LevelTag score={finding.score} />}
            <span class="muted grow">{whyListed(finding)}</span>
          </div>
          <blockquote dir="auto">{finding.excerpt}</blockquote>
          <div class="row">
            <strong class="grow">{finding.removed ? t('guard.removed') : t('guard.kept')}</strong>
            {actions?.(finding)}
          </div>
        </li>
      ))}
    </ul>
  );
}
