import config from '../browser/playwright.config.js';

// Installing from git builds the wasm afresh.
export default { ...config, timeout: 15 * 60_000 };
