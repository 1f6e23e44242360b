import type { Plan } from '../../settings/plan.ts';
import { openFile } from './open-file.ts';
import type { FileSource, Opened, OpenOptions, OpenWebSource, WebSource } from './source.ts';

export interface SourceOptions {
  plan: Plan;
  /** Gives the plan for the site that an address has redirected to. Without it, `plan` holds for any site. */
  planFor?: (address: string) => Plan;
  openWeb: OpenWebSource;
  signal: AbortSignal;
  /** Whether a record will be made even if the profile makes none. A record needs the original. */
  needsOriginal?: boolean;
}

/** Opens a source, and settles which plan applies to what was found there. */
export async function openSource(
  source: FileSource | WebSource,
  { plan, planFor = () => plan, openWeb, signal, needsOriginal = false }: SourceOptions,
): Promise<Opened & { plan: Plan; keepsOriginal: boolean }> {
  const needsOf = ({ selectors, profile }: Plan): Omit<OpenOptions, 'signal'> => ({
    selectors,
    needsHtml: needsOriginal || profile.format === 'archive',
  });
  const needs = needsOf(plan);
  if (source.kind === 'file')
    return { ...(await openFile(source, { ...needs, signal })), plan, keepsOriginal: needs.needsHtml };

  const opened = await openWeb(source, { ...needs, signal });
  const { kind, url } = opened.capture;
  const planThere = planFor(url);
  const needsThere = needsOf(planThere);
  // Selectors are matched, and the HTML is taken, while the page is open.
  const mustReopen = kind === 'page' && JSON.stringify(needsThere) !== JSON.stringify(needs);
  return {
    ...(mustReopen ? await openWeb({ ...source, url }, { ...needsThere, signal }) : opened),
    plan: planThere,
    keepsOriginal: needsThere.needsHtml,
  };
}
