// Finds the Chromium that tests and benchmarks drive. As a command, it fails if there is none.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'google-chrome', 'chromium-browser'];
const folders = process.env.PATH.split(path.delimiter);

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    [
      ...NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      chromium.executablePath(),
    ].find(existsSync),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.exitCode = launchOptions.executablePath ? 0 : 1;
}
