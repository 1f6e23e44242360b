import { afterAll, beforeAll } from 'vitest';
import { type Pith, start } from '../../src/cli/pith.ts';
import { type Site, startSite } from './site.ts';

/** The production build, driven through the library, and a site to point it at, for the tests of one file. */
export function usePith() {
  let pith: Pith;
  let site: Site;
  beforeAll(async () => {
    [pith, site] = await Promise.all([start(), startSite()]);
  });
  afterAll(async () => {
    await pith.close();
    site.close();
  });
  return {
    get pith() {
      return pith;
    },
    get site() {
      return site;
    },
    /** Clips all that is visible in a page, with the guard's findings. */
    clipPage: (html: string) => pith.clip(site.serve(html), { scope: 'page', include: ['securityReport'] }),
  };
}
