import { defineBackground } from 'wxt/utils/define-background';
import { startBackground } from '../src/browser/background.ts';

export default defineBackground({ exclude: ['firefox'], main: () => startBackground() });
