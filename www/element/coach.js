import { lazy } from '../lazy.js';

/** @import { Coach } from '../coach/load.js' */

const importLoader = lazy((attempt) => attempt.script('./coach/load.js', () => import('../coach/load.js')));

/**
 * Starts a coach. Its code is downloaded only now, so that a first visit doesn't wait for it.
 * @returns {Promise<Coach>}
 */
export async function loadCoach() {
  const loader = await importLoader().catch((cause) => {
    throw Object.assign(new Error('The coach could not be downloaded', { cause }), { code: 'download' });
  });
  return loader.loadCoach();
}
