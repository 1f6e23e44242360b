import { createDriver } from '../../src/browser/driver.ts';
import { mount } from '../../src/ui/mount.tsx';
import { Workbench } from '../../src/ui/workbench/workbench.tsx';

if (location.search === '?driven') globalThis.pith = createDriver();
else mount(Workbench);
