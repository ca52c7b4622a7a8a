// The package's entry: `init`, `Board`, `loadCoach` and, where there is a DOM, <game-2048>.

import { Game2048Element } from './element/element.js';

export { init } from './init.js';
export { loadCoach } from './element/coach.js';
export { Board } from './board.js';

if (globalThis.customElements && !customElements.get('game-2048')) {
  customElements.define('game-2048', Game2048Element);
}
