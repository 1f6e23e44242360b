import { defineConfig } from 'vitest/config';

// The benchmarks print figures and assert nothing about time. Vitest only runs them, one after another.
export default defineConfig({
  test: {
    include: ['test/bench/*.timing.ts'],
    globalSetup: 'test/browser-setup.ts',
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 1_800_000,
  },
});
