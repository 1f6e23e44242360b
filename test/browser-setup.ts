import { obtainBrowser } from '../scripts/obtain-browser.ts';

/** A browser that was downloaded for this checkout is in none of the usual places. */
export async function setup() {
  process.env.CHROME_PATH = await obtainBrowser();
}
