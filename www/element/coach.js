/** @import { Coach } from '../coach/load.js' */

/**
 * Starts a coach. Its code is downloaded only now, so that a first visit doesn't wait for it.
 * @returns {Promise<Coach>}
 */
export async function loadCoach() {
  const loader = await import('../coach/load.js').catch((cause) => {
    throw Object.assign(new Error('The coach could not be downloaded', { cause }), { code: 'download' });
  });
  return loader.loadCoach();
}
