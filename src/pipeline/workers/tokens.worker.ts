import { expose } from 'comlink';
import type { Clip } from '../../clip/clip.ts';
import { attempt } from '../../clip/failure.ts';
import type { OutputOptions, Provenance } from '../../clip/output.ts';
import type { Notices } from '../../export/notices.ts';
import { splitIntoParts } from '../../export/parts.ts';
import { buildRecord } from '../../export/record.ts';
import { renderOutput } from '../../export/render.ts';
import { countSample, loadCounter, type Tokenizer } from '../../tokens/count.ts';
import type { Sample } from '../../tokens/sample.ts';

const api = {
  count: (sample: Sample, tokenizer: Tokenizer) => attempt(() => countSample(sample, tokenizer)),
  render: (clip: Clip, options: OutputOptions, provenance: Provenance) =>
    attempt(async () => renderOutput(clip, options, provenance, await loadCounter(options.tokenizer))),
  record: (clip: Clip, options: OutputOptions, provenance: Provenance) =>
    attempt(async () => buildRecord(clip, options, provenance, await loadCounter(options.tokenizer))),
  split: (text: string, notices: Notices, budget: number, tokenizer: Tokenizer) =>
    attempt(async () => splitIntoParts(text, notices, budget, await loadCounter(tokenizer))),
};

export type TokensApi = typeof api;

expose(api);
