import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHAT, DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { planFor } from '../../src/settings/plan.ts';
import { parseSettings, validateSettings } from '../../src/settings/validate.ts';

function settingsWith(...rules: object[]) {
  const result = validateSettings({ ...DEFAULT_SETTINGS, rules });
  if ('problem' in result) throw new Error(result.problem.code);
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

const withRule = (rule: object) => JSON.stringify({ ...DEFAULT_SETTINGS, rules: [{ host: 'a.b', ...rule }] });
const withChat = (change: object) => JSON.stringify({ ...DEFAULT_SETTINGS, profiles: [{ ...CHAT, ...change }] });

test.for([
  ['{ "version": 1,', 'JSON', 'json'],
  [withChat({ prompt: 'R\uFFFDsum\uFFFD' }), 'JSON', 'encoding'],
  ['[]', 'version', 'missing'],
  [JSON.stringify({ ...DEFAULT_SETTINGS, version: 2 }), 'version', 'version'],
  [withChat({ name: ' ' }), 'profiles[0].name', 'empty'],
  [withChat({ name: 'a'.repeat(61) }), 'profiles[0].name', 'too-long', '60'],
  [withChat({ links: 'yes' }), 'profiles[0].links', 'type', 'boolean'],
  [withChat({ chunkSize: 10 }), 'profiles[0].chunkSize', 'chunk-size'],
  [withChat({ fileName: '{name}' }), 'profiles[0].fileName', 'file-name'],
  [withRule({ host: 'a b' }), 'rules[0].host', 'host'],
  [withRule({ kep: [] }), 'rules[0].kep', 'unknown-key'],
  [withRule({ scope: 'all' }), 'rules[0].scope', 'choice', 'auto, article, page'],
  [withRule({ profile: 'gone' }), 'rules[0].profile', 'no-profile', 'gone'],
] as const)('a problem is named by its place and its cause (%#)', ([json, place, code, detail]) => {
  expect(parseSettings(json)).toMatchObject({ problem: { place, code, ...(detail && { detail }) } });
});
