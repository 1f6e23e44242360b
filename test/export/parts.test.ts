import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { noticesOf } from '../../src/export/notices.ts';
import { plainOutput } from '../../src/export/output.ts';
import { splitIntoParts } from '../../src/export/parts.ts';
import { anyText } from './arbitrary-markdown.ts';
import { clipOf, numbered, o200k, OPTIONS, SUSPECT } from './samples.ts';

const clip = clipOf(numbered(100, (y) => `Route ${y} leaves at noon.`).join('\n\n'), SUSPECT);
const notices = noticesOf(clip);
const copy = plainOutput(clip, { ...OPTIONS, prompt: 'Summarise this.' });

test('each part has its number and the notices, and together they are the copy', () => {
  const parts = splitIntoParts(copy, notices, 400, o200k);
  const bodies = parts.map((part, index) => {
    const label = `[part ${index + 1} of 3]\nselection: true\nincomplete: ${notices.incomplete}\nwarning: ${notices.warning}\n\n`;
    expect(part.slice(0, label.length)).toBe(label);
    return part.slice(label.length);
  });
  expect(bodies.join('\n\n')).toBe(copy.trimEnd());
});

test('no part passes the budget, with its label', async () => {
  const property = fc.property(anyText, fc.integer({ min: 70, max: 300 }), (text, budget) => {
    for (const part of splitIntoParts(text, notices, budget, o200k)) expect(o200k(part)).toBeLessThanOrEqual(budget);
  });
  await fc.assert(property, { seed: 7 });
});

test('a copy that fits is left as it is', () => {
  expect(splitIntoParts(copy, notices, 4000, o200k)).toEqual([copy]);
});

test('a budget that the notices use up is refused', () => {
  expect(() => splitIntoParts(copy, notices, 20, o200k)).toThrow('leaves no room');
});
