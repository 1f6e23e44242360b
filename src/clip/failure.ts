/** Each has a message in the locales that says what happened and what to do. */
export type FailureCode =
  | 'browser-page'
  | 'store-page'
  | 'file-access'
  | 'tab-closed'
  | 'empty'
  | 'only-frame'
  | 'only-canvas'
  | 'page-too-large'
  | 'hidden-address'
  | 'needs-access'
  | 'unreachable'
  | 'http-error'
  | 'is-download'
  | 'timeout'
  | 'refused'
  | 'clipboard'
  | 'download'
  | 'password-needed'
  | 'password-wrong'
  | 'pdf-unfetchable'
  | 'pdf-damaged'
  | 'pdf-scanned'
  | 'pdf-too-large'
  | 'not-pdf'
  | 'pdf-signed'
  | 'pdf-encrypted'
  | 'page-range'
  | 'file-damaged'
  | 'file-encoding'
  | 'file-encrypted'
  | 'file-too-large'
  | 'cancelled'
  | 'unexpected';

/** A ClipError as plain JSON, which can cross a message port. */
export interface Failure {
  code: FailureCode;
  detail?: string;
}

/** An error that users see. */
export class ClipError extends Error {
  readonly failure: Failure;

  constructor(code: FailureCode, detail?: string) {
    super(detail === undefined ? code : `${code}: ${detail}`);
    this.failure = detail === undefined ? { code } : { code, detail };
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof ClipError) return error.failure;
  if (error instanceof Error && error.name === 'AbortError') return { code: 'cancelled' };
  if (error instanceof Error && error.name === 'TimeoutError') return { code: 'timeout' };
  return { code: 'unexpected', detail: error instanceof Error ? error.message : String(error) };
}

/** An outcome that can cross a message port, where an error would lose its code. */
export type Result<Value> = { value: Value } | { failure: Failure };

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if ('failure' in result) throw new ClipError(result.failure.code, result.failure.detail);
  return result.value;
}
