import type { Failure } from '../clip/failure.ts';
import type { SecurityReport } from '../export/security-report.ts';

export type PithErrorCode = Failure['code'] | 'usage' | 'no-browser' | 'unreadable' | 'unsupported';

/** A failure with a cause that the user can act on. */
export class PithError extends Error {
  override readonly name = 'PithError';
  readonly code: PithErrorCode;
  /** For a clip that its profile refused, if the report was asked for. */
  readonly securityReport: SecurityReport | undefined;

  constructor(code: PithErrorCode, message: string, securityReport?: SecurityReport) {
    super(message);
    this.code = code;
    this.securityReport = securityReport;
  }
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission was denied.',
  EISDIR: 'It is a folder.',
  ENOTDIR: 'A part of its path is not a folder.',
  ENOSPC: 'The disk is full.',
};

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return SYSTEM_ERRORS[String(Reflect.get(error, 'code'))] ?? error.message.split('\n', 1).join('');
}
