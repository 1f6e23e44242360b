import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Notes each package whose code goes into a bundle. Vite's own list leaves out those of workers. */
export class Licences {
  readonly #packages = new Set<string>();

  plugin(): Plugin {
    return {
      name: 'pith:licences',
      renderChunk: (_, { moduleIds }) => {
        for (const id of moduleIds) {
          const folder = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
          if (folder) this.#packages.add(folder);
        }
      },
    };
  }

  /** Pith's own licence, and that of each bundled package. */
  async text(root: string): Promise<string> {
    const sections = await Promise.all([root, ...[...this.#packages].toSorted()].map(sectionFor));
    return sections.join(`\n\n${'='.repeat(78)}\n\n`);
  }
}

async function sectionFor(folder: string): Promise<string> {
  const { name, version, license, author } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  const credit = `Copyright ${author?.name ?? author ?? 'its authors'}. The package has no licence file. Its terms are at https://spdx.org/licenses/${license}`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}
