import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/browser-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // pdf.js fetches pages ahead without awaiting them, so a damaged file can reject a promise that nobody holds.
    onUnhandledError: ({ stack }) => !stack?.includes('pdfjs-dist/legacy/build/pdf.worker.mjs'),
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/e2e/**'] } },
      // One browser at a time, so that a small machine runs them as reliably as a big one.
      { extends: true, test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], fileParallelism: false } },
    ],
  },
});
