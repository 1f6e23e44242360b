import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { planFor } from '../../src/settings/plan.ts';
import { parseSettings, validateSettings } from '../../src/settings/validate.ts';

function settingsWith(...rules: object[]) {
  const result = validateSettings({ ...DEFAULT_SETTINGS, rules });
  if ('problem' in result) throw new Error(result.problem.message);
  return result.settings;
}

test('settings in format version 1 open whole', () => {
  const json = readFileSync(new URL('../fixtures/settings-v1.json', import.meta.url), 'utf8');
  expect(parseSettings(json)).toEqual({ settings: JSON.parse(json) });
});

test.for([
  ['https://example.org/', 'strict'],
  ['https://www.example.org/', 'strict'],
  ['https://docs.example.org/', 'rag'],
  ['https://notexample.org/', 'search'],
  ['file:///notes.html', 'chat'],
])('the most exact rule applies to %s', ([address, id]) => {
  const settings = settingsWith(
    { host: '*', profile: 'search' },
    { host: 'example.org', profile: 'strict' },
    { host: '*.example.org', profile: 'rag' },
  );
  expect(planFor(settings, address!).profile.id).toBe(id);
});

test('a host is understood as people type it', () => {
  const { rules } = settingsWith({ host: ' HTTPS://Example.org:8080/a ' }, { host: '*.bücher.example' });
  expect(rules.map(({ host }) => host)).toEqual(['example.org', '*.xn--bcher-kva.example']);
});

test.for([
  ['{ "version": 1,', 'JSON'],
  ['[]', 'version'],
  [JSON.stringify({ ...DEFAULT_SETTINGS, version: 2 }), 'version'],
  [JSON.stringify({ ...DEFAULT_SETTINGS, rules: [{ host: 'a b' }] }), 'rules[0].host'],
  [JSON.stringify({ ...DEFAULT_SETTINGS, rules: [{ host: 'a.b', kep: [] }] }), 'rules[0].kep'],
  [JSON.stringify({ ...DEFAULT_SETTINGS, rules: [{ host: 'a.b', profile: 'gone' }] }), 'rules[0].profile'],
])('a problem is named by its place (%#)', ([json, place]) => {
  expect(parseSettings(json!)).toMatchObject({ problem: { place } });
});
