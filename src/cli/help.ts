import { type Flag, FLAG_GROUPS } from './flags.ts';

function lineFor([name, { short, value = '', negatable, help }]: [string, Flag]): string {
  const usage = `${short ? `-${short},` : '   '} --${negatable ? '[no-]' : ''}${name} ${value}`;
  return `  ${usage.padEnd(34)}${help}`;
}

const groups = Object.entries(FLAG_GROUPS).map(([title, flags]) =>
  [title, ...Object.entries(flags).map(lineFor)].join('\n'),
);

export const HELP = `Turns pages, PDFs and Office files into clean Markdown for a language model.

Usage
  pith SOURCE [options]             an address or a file; the output goes to stdout
  pith batch INPUT -o FOLDER        a folder, mirrored, or a file of addresses
  pith compare SOURCE               the tokens that each scope takes

${groups.join('\n\n')}

Exit codes: 0 done, 1 a source failed, 2 wrong usage, 3 stopped by the guard.
`;
