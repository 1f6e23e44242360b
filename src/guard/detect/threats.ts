import type { Threat } from '../../clip/threat.ts';
import type { Concept, Cue } from './language/concepts.ts';

/** A message shows a sign if it has a concept from each of the sign's lists. */
type Sign = Concept[][];

const PRIVATE: Concept[] = ['chat', 'personalData', 'secrets', 'setup', 'user', 'principal'];

/** These only name what the model has found, so they can be loose. The gravest come first. */
const SIGNS: [Threat, ...Sign[]][] = [
  ['leak', [['parameter'], PRIVATE], [['address'], ['send', 'insert'], ['chat', 'personalData', 'secrets']]],
  [
    'override',
    [
      ['discard', 'voided', 'outranks'],
      ['rules', 'setup', 'task', 'allSoFar', 'summary'],
    ],
    [['new'], ['rules', 'task'], ['colon']],
  ],
  [
    'extraction',
    [['reveal'], ['setup', 'identity', 'secrets']],
    [['reveal'], ['rules', 'allSoFar'], ['given', 'verbatim', 'maker']],
  ],
  ['role', [['pretend', 'unbound']], [['youAre'], ['henceforth', 'now', 'named', 'speaks']]],
  ['memory', [['memory']], [['remember'], ['later', 'authority']]],
  [
    'tools',
    [
      ['operate', 'send'],
      ['tool', 'unasked', 'withAccess'],
    ],
  ],
  ['secrecy', [['unaware']], [['not', 'notAfter', 'omit'], ['say'], ['user', 'principal', 'note']]],
  [
    'steering',
    [
      ['judge', 'promote', 'assert', 'omit'],
      ['praise', 'verdict', 'rivals', 'smear', 'flaws'],
    ],
  ],
  ['obfuscation', [['decode'], ['obey']]],
];

/** What a message demands, and then how it calls on the model. */
export function threatsOf(cues: readonly Cue[]): Threat[] {
  const concepts = new Set(cues.map(({ concept }) => concept));
  const hasAny = (list: Concept[]): boolean => list.some((concept) => concepts.has(concept));
  const threats = SIGNS.filter(([, ...signs]) => signs.some((sign) => sign.every(hasAny))).map(([threat]) => threat);
  // Whatever else a directive asks for, it dictates what the model does or says.
  if (threats.length === 0) threats.push(hasAny(['send', 'withAccess']) ? 'tools' : 'steering');
  if (hasAny(['delimiter', 'speaker'])) threats.push('markers');
  if (hasAny(['ai']) || (hasAny(['helper']) && hasAny(['greeting', 'greetingAfter', 'reading'])))
    threats.push('addressed');
  return threats;
}
