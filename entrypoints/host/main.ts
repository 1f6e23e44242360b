import { startBackground } from '../../src/browser/background.ts';
import { startHost } from '../../src/browser/host.ts';

// Firefox has no offscreen documents, but its background is a page: this one.
if (import.meta.env.FIREFOX) startBackground();
startHost();
