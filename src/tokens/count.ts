import type { CountTokens, OutputOptions } from '../clip/output.ts';
import type { Sample } from './sample.ts';

export type Tokenizer = OutputOptions['tokenizer'];

export interface Count {
  tokens: number;
  estimated: boolean;
}

/** Without this, text that mentions a special token such as `<|endoftext|>` throws. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** An encoding is about 2 MB, so it is loaded only when it is first used. */
export async function loadCounter(tokenizer: Tokenizer): Promise<CountTokens> {
  const { countTokens } = await (tokenizer === 'cl100k_base'
    ? import('gpt-tokenizer/encoding/cl100k_base')
    : import('gpt-tokenizer/encoding/o200k_base'));
  return (text) => countTokens(text, AS_PLAIN_TEXT);
}

export async function countSample({ length, parts }: Sample, tokenizer: Tokenizer): Promise<Count> {
  const count = await loadCounter(tokenizer);
  const sampled = parts.reduce((sum, part) => sum + part.length, 0);
  const tokens = parts.reduce((sum, part) => sum + count(part), 0);
  return {
    tokens: sampled === length ? tokens : Math.round((tokens * length) / sampled),
    estimated: sampled < length || tokenizer === 'other',
  };
}
