import type { Provenance } from '../clip/output.ts';

/** 128 bits, as in a UUID. */
const ID_LENGTH = 32;

/** In hexadecimal. Text is hashed as UTF-8. */
export async function sha256(content: string | Blob): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : await content.arrayBuffer();
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).toHex();
}

export async function documentId({ identity }: Provenance): Promise<string> {
  return (await sha256(identity)).slice(0, ID_LENGTH);
}

/**
 * 64 bits in hexadecimal that tell the chunks of one document apart. It is not cryptographic:
 * awaiting SHA-256 for each chunk would take a quarter as long as counting the tokens.
 */
export function fingerprint(content: string): string {
  let [high, low] = [0x811c9dc5 | 0, 0x811c9dc5 | 0];
  for (let index = 0; index < content.length; index++) {
    const unit = content.charCodeAt(index);
    high = Math.imul(high ^ (high >>> 15) ^ unit, 0x9e3779b1);
    low = Math.imul(low ^ (low >>> 13) ^ unit, 0x85ebca6b);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
