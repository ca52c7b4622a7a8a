import { Board, init, loadCoach } from 'game-2048';
import type { Direction, Game2048Element, GameState, Turn } from 'game-2048';

await init();
const board = new Board({ rules: 'tough', seed: 7 });
const turn: Turn = board.move('left');
const best: Direction | null = (await (await loadCoach()).analyse(board.cells)).best;
const game: Game2048Element | null = document.querySelector('game-2048');
const state: GameState | undefined = game?.state;
document.addEventListener('game-move', ({ detail }) => detail.source satisfies 'player' | 'script' | 'coach');
game?.addEventListener('game-error', ({ detail }) => detail.message.length);
console.log(turn, best, state);

// @ts-expect-error
board.move('north');
// @ts-expect-error
new Board({ rules: 'easy' });
// @ts-expect-error
board.score = 1;
// @ts-expect-error
game?.addEventListener('game-win', ({ detail }) => detail.direction);
