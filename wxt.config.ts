import { readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'wxt';
import { Licences } from './scripts/licences.ts';
import { quickHost } from './scripts/quick-host.ts';

const licences = new Licences();

const CMAPS = join(dirname(fileURLToPath(import.meta.resolve('pdfjs-dist/package.json'))), 'cmaps');

/** No page of the extension may load anything remote. `connect-src` is open only to fetch the PDF that a tab shows. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "style-src 'self' 'unsafe-inline' data:",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "connect-src 'self' http: https: file: blob: data:",
].join('; ');

export default defineConfig({
  modules: ['@wxt-dev/i18n/module'],
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: 'Pith',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: [
      'activeTab',
      'scripting',
      'clipboardWrite',
      'contextMenus',
      'downloads',
      'storage',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    optional_permissions: ['tabs'],
    optional_host_permissions: ['*://*/*', 'file:///*'],
    commands: { copy: { suggested_key: { default: 'Alt+Shift+M' }, description: '__MSG_menu_copy__' } },
    content_security_policy: { extension_pages: CONTENT_SECURITY_POLICY },
    ...(browser === 'firefox'
      ? {
          background: { page: 'host.html' },
          browser_specific_settings: {
            gecko: {
              id: '{6b0f2a0e-5c1d-4a57-9f0b-7d1c3e8a4b62}',
              strict_min_version: '153.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { minimum_chrome_version: '148', message_serialization: 'structured_clone' }),
  }),
  vite: () => ({
    build: { target: 'esnext', modulePreload: { polyfill: false }, chunkSizeWarningLimit: 3000 },
    plugins: [licences.plugin()],
    worker: { format: 'es', plugins: () => [licences.plugin()] },
  }),
  zip: { excludeSources: ['dist/**'] },
  hooks: {
    'vite:build:extendConfig': (entrypoints, { plugins }) => {
      if (entrypoints.some(({ name }) => name === 'host')) plugins?.push(quickHost());
    },
    'build:done': async ({ config }) =>
      writeFile(join(config.outDir, 'LICENSES.txt'), await licences.text(config.root)),
    // With a default popup, a click would open that and never reach the background.
    'build:manifestGenerated': (_, manifest) => {
      manifest.action = {
        default_title: '__MSG_badge_none__',
        ...('browser_specific_settings' in manifest && { default_area: 'navbar' }),
      };
    },
    // Without these character maps, pdf.js finds no text in many Chinese, Japanese and Korean files.
    'build:publicAssets': async (_, assets) => {
      for (const name of await readdir(CMAPS))
        assets.push({ absoluteSrc: join(CMAPS, name), relativeDest: `cmaps/${name}` });
    },
  },
});
