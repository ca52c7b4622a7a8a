// The oldest supported browsers, from package.json, as each tool wants them.

import { readFileSync } from 'node:fs';
import { browserslistToTargets } from 'lightningcss';

/** @type {{ browserslist: string[] }} Each entry is a name and a version. */
const { browserslist } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

export const STYLE_TARGETS = browserslistToTargets(browserslist);
export const SCRIPT_TARGETS = browserslist.map((browser) => browser.replace('_saf', '').replace(' ', ''));
