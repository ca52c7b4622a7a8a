// Lets TSX take <game-2048>: `import type {} from 'game-2048/react'`.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Game2048Element, GameAttributes, GameEventMap } from './types.js';

/** React 19 listens for a custom element's event by its exact name: `ongame-over`. */
type Handlers = { [Name in keyof GameEventMap as `on${Name}`]?: (event: GameEventMap[Name]) => void };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'game-2048': DetailedHTMLProps<HTMLAttributes<Game2048Element>, Game2048Element> & GameAttributes & Handlers;
    }
  }
}
