import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { runPicker } from '../src/ui/picker/picker.ts';

export default defineUnlistedScript({ main: () => runPicker() });
