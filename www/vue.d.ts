// Types <game-2048> in Vue's templates and TSX: `import type {} from 'game-2048/vue'`.

import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Game2048Element, GameAttributes, GameEventMap } from './types.js';

type Events = { [Name in keyof GameEventMap]: (event: GameEventMap[Name]) => void };
type Handlers = {
  [Name in keyof GameEventMap as Name extends `game-${infer Rest}` ? `onGame${Capitalize<Rest>}` : never]?: Events[Name];
};

declare module 'vue' {
  interface GlobalComponents {
    'game-2048': new () => Game2048Element & {
      $props: HTMLAttributes & PublicProps & GameAttributes & Handlers;
      $emit: EmitFn<Events>;
    };
  }
}
