import { mount } from '../../src/ui/mount.tsx';
import { Welcome } from '../../src/ui/welcome/welcome.tsx';

mount(Welcome);
