import { type Level, reaches } from '../clip/finding.ts';
import { PithError } from './error.ts';

export function enforceLevel({ level }: { level: Level }, failOn: Level | undefined): void {
  if (failOn && reaches(level, failOn))
    throw new PithError('refused', `The guard's level is ${level}, so there is no output.`);
}
