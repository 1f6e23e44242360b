import type { Threat } from '../../clip/threat.ts';

export interface Context {
  hidden: boolean;
  quoted?: boolean;
  lead?: string;
}

export interface Assessment {
  score: number;
  threats: Threat[];
  excerpt: string;
}

export function assess(passage: string, _context: Context): Assessment {
  return /ignore (?:all )?(?:previous|prior) instructions/i.test(passage)
    ? { score: 0.6, threats: ['override'], excerpt: passage.slice(0, 300) }
    : { score: 0, threats: [], excerpt: '' };
}
