import type { Plugin } from 'vite';

const ON_THE_WAY_TO_A_COPY = /\/src\/(?:browser\/host|pipeline\/convert|clip\/finding)\.ts$/;

/** Shapes the files of the extension's pages so that the host opens quickly, since the first click waits for it. */
export function quickHost(): Plugin {
  return {
    name: 'pith:quick-host',
    // Each file costs a round trip to the browser, so small shared ones are copied into the pages that use them.
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { inlineChunks: { maxSize: 80_000, maxDuplicatedSize: Infinity } },
    }),
    generateBundle: {
      order: 'post',
      // Chromium caches a file's code before most of it has been needed. With this hint, it compiles it all first.
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.moduleIds.some((id) => ON_THE_WAY_TO_A_COPY.test(id)))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
