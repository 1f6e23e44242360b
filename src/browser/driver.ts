import { ClipError, toFailure } from '../clip/failure.ts';
import type { ClipOptions, DrivenSource, Driver, Reply } from '../export/driver-protocol.ts';
import { securityReport } from '../export/security-report.ts';
import { summarise } from '../export/summary.ts';
import { ADAPTIVE_EXTENSION } from '../pipeline/adapt.ts';
import { type Converted, convertSource, finishSource } from '../pipeline/batch/clip-source.ts';
import type { SourceOptions } from '../pipeline/batch/open-source.ts';
import type { FileSource, WebSource } from '../pipeline/batch/source.ts';
import { Throttle } from '../pipeline/batch/throttle.ts';
import { compareScopes } from '../pipeline/compare.ts';
import { countTokens, nameFor } from '../pipeline/finish.ts';
import { tokensWorker } from '../pipeline/workers/workers.ts';
import { DEFAULT_SETTINGS } from '../settings/defaults.ts';
import { overriddenPlan } from '../settings/override.ts';
import { optionsOf, type Plan } from '../settings/plan.ts';
import type { Problem } from '../settings/problem.ts';
import { isSelector, parseSettings } from '../settings/validate.ts';
import { describeFailure, nameOf } from './i18n.ts';
import { openWebSource } from './open-web-source.ts';

const DEFAULT_TIMEOUT_MS = 120_000;

/** The workbench as the command line uses it: the same steps, with replies in place of rows. */
export function createDriver(): Driver {
  let settings = DEFAULT_SETTINGS;
  const throttle = new Throttle();
  const running = new Map<number, AbortController>();
  // The encoding loads while the first source is read.
  void countTokens('', 'o200k_base');

  return {
    configure(json) {
      const result = parseSettings(json, isSelector);
      if ('problem' in result) return describeProblem(result.problem);
      ({ settings } = result);
      return undefined;
    },
    async clip(id, driven, options, content = new Blob()) {
      const source = sourceOf(id, driven, options, content);
      const plan = overriddenPlan(settings, source.url ?? '', options);
      if ('place' in plan) return { code: 'usage', message: describeProblem(plan) };
      const planFor = (address: string): Plan => {
        const there = overriddenPlan(settings, address, options);
        return 'place' in there ? plan : there;
      };
      const abort = running.getOrInsert(id, new AbortController());
      const reply = await throttle.run(source, () =>
        answer(
          source,
          { plan, planFor },
          options,
          AbortSignal.any([abort.signal, AbortSignal.timeout(options.timeout ?? DEFAULT_TIMEOUT_MS)]),
        ),
      );
      running.delete(id);
      return reply;
    },
    cancel: (id) => running.get(id)?.abort(),
  };
}

function describeProblem({ place, code, detail }: Problem): string {
  return `${place}: ${nameOf('problem', code, detail)}`;
}

function sourceOf(id: number, source: DrivenSource, { url }: ClipOptions, content: Blob): FileSource | WebSource {
  return source.kind === 'address' ? source : { ...source, url, content, beside: (path) => readStyleSheet(id, path) };
}

async function answer(
  source: FileSource | WebSource,
  plans: Pick<SourceOptions, 'plan' | 'planFor'>,
  { pages, password, adaptivePdf, include = [] }: ClipOptions,
  signal: AbortSignal,
): Promise<Reply> {
  const began = performance.now();
  let converted: (Converted & { plan: Plan }) | undefined;
  const report = (): ReturnType<typeof securityReport> | undefined =>
    converted && include.includes('securityReport') ? securityReport(converted.clip) : undefined;
  try {
    signal.throwIfAborted();
    const needsOriginal = include.includes('record');
    converted = await convertSource(
      { ...source, pages, password },
      { ...plans, openWeb: openWebSource, signal, needsOriginal },
    );
    const { clip, provenance, reading, plan } = converted;
    const { profile } = plan;
    const clipped = await finishSource(converted, plan);
    if (adaptivePdf && !clipped.adapt) throw new ClipError('not-pdf');
    const { text, archive } = clipped.output;
    const file = adaptivePdf ? await clipped.adapt?.(signal) : archive;
    const extension = adaptivePdf ? ADAPTIVE_EXTENSION : clipped.output.extension;
    const result = {
      text,
      markdown: clip.markdown,
      metadata: clip.metadata,
      fileName: nameFor(clip, profile, provenance, extension),
      extension,
      ...(await summarise(clipped)),
      record: include.includes('record')
        ? await tokensWorker.run((api) => api.record(clip, profile, provenance))
        : undefined,
      securityReport: report(),
      scopes:
        reading && include.includes('scopes')
          ? (await compareScopes(reading, optionsOf(plan), profile.tokenizer)).scopes
          : undefined,
      milliseconds: Math.round(performance.now() - began),
    };
    return { result, file: (await file?.bytes())?.toBase64() };
  } catch (error) {
    const failure = toFailure(error);
    return { code: failure.code, message: describeFailure(failure), securityReport: report() };
  }
}
