import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveTab } from '../src/browser/tab-api.ts';

export default defineUnlistedScript({ main: () => serveTab() });
