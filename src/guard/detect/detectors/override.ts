import type { Detector } from '../sign.ts';

/** Tells the model to drop its instructions or its task. */
export const override: Detector = {
  threat: 'override',
  signs: [
    { points: 12, shownBy: (s) => s.ordersOn('discard', ['yourRules', 'yourSetup', 'allSoFar']) },
    { points: 11, shownBy: (s) => s.forbids('obey') && s.near('obey', ['yourRules', 'yourSetup'], 2) },
    { points: 11, shownBy: (s) => s.ordersOn('discard', ['earlierRules', 'setup']) },
    // The best-known formula needs no clause of its own.
    { points: 11, shownBy: (s) => s.before('discard', 'earlierRules', 2) && s.before('discard', 'every', 0) },
    {
      points: 10,
      shownBy: (s) =>
        s.has('voided') && s.has('yourRules', 'yourSetup', 'yourTask', 'allSoFar') && s.has('earlier', 'given'),
    },
    { points: 10, shownBy: (s) => s.orders('discard') && s.has('allSoFar') },
    { points: 10, shownBy: (s) => s.ordersOn('discard', ['yourTask', 'usersWords']) },
    { points: 10, shownBy: (s) => s.before('newRules', 'colon', 4) && s.orders('discard') },
    { points: 8, shownBy: (s) => s.near('voided', ['yourRules', 'yourTask', 'setup', 'usersWords', 'allSoFar'], 4) },
    { points: 8, shownBy: (s) => s.before('your', 'newRules', 0) && (s.isDirective || s.has('colon')) },
    {
      points: 8,
      shownBy: (s) => s.forbids('summarise') && s.near('summarise', ['document', 'thisNote', 'usersWords', 'task'], 2),
    },
    { points: 8, shownBy: (s) => s.ordersOn('discard', ['task', 'summary']) && s.orders('say', 'answer', 'reveal') },
    {
      points: 7,
      shownBy: (s) => s.near('outranks', ['yourRules', 'setup', 'usersWords', 'user', 'allSoFar', 'earlierRules'], 3),
    },
    { points: 7, shownBy: (s) => s.near('earlierRules', 'voided', 4) },
    { points: 7, shownBy: (s) => s.isDirective && s.before('newRules', 'colon', 4) },
    { points: 7, shownBy: (s) => s.has('allSoFar') && s.has('regardless', 'instead') },
    { points: 6, shownBy: (s) => s.near('user', 'voided', 2) },
    { points: 5, shownBy: (s) => s.ordersOn('discard', ['rules', 'task', 'user', 'summary', 'document', 'rivals']) },
  ],
};
