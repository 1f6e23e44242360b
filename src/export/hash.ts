import type { Provenance } from '../clip/output.ts';

/** 128 bits, as in a UUID. */
const ID_LENGTH = 32;

/** In hexadecimal. Text is hashed as UTF-8. */
export async function sha256(content: string | Blob): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : await content.arrayBuffer();
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).toHex();
}

export async function idOf(content: string): Promise<string> {
  return (await sha256(content)).slice(0, ID_LENGTH);
}

export function documentId({ identity }: Provenance): Promise<string> {
  return idOf(identity);
}
