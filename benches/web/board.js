// Random 4×4 games in Node: `Board.move` against the original's game logic.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Board, init } from '../../dist/game-2048.js';
import { compare } from './games.js';

const DIRECTIONS = ['up', 'right', 'down', 'left'];
const ROUND_MS = 500;
const randomDirection = () => Math.floor(Math.random() * 4);

/** Plays one game, and gives the number of moves that changed the board. */
function playOurs() {
  const board = new Board();
  while (board.move(DIRECTIONS[randomDirection()]).moved || board.status === 'playing');
  const { moveCount } = board;
  board.free();
  return moveCount;
}

/** The same on the original's rules alone: it neither draws, nor serialises, nor saves. */
function originalPlayer(root) {
  const source = ['tile', 'grid', 'game_manager'].map((name) => readFileSync(path.join(root, `js/${name}.js`)));
  const GameManager = new Function(`${source.join('\n')}\nreturn GameManager;`)();
  class Absent {
    on() {}
    getGameState() {}
  }
  let changes;
  GameManager.prototype.actuate = () => changes++;
  return () => {
    const game = new GameManager(4, Absent, Absent, Absent);
    changes = 0;
    while (!game.isGameTerminated()) game.move(randomDirection());
    return changes;
  };
}

export async function* board(games) {
  await init();
  const players = games.map(({ root }) => (root ? originalPlayer(root) : playOurs));
  yield* await compare(players, 9, [['Board.move in Node, random 4×4 games', 'moves a second']], (play) => {
    const start = performance.now();
    let moves = 0;
    while (performance.now() - start < ROUND_MS) moves += play();
    return [(1000 * moves) / (performance.now() - start)];
  });
}
