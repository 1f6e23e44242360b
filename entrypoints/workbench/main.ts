import { mount } from '../../src/ui/mount.tsx';
import { Workbench } from '../../src/ui/workbench/workbench.tsx';

mount(Workbench);
