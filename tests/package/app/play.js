import { Board, init, loadCoach } from 'game-2048';

await init();
const board = new Board({ seed: 7 });
const coach = await loadCoach();
const { best } = await coach.analyse(board.cells, { effort: 'fast' });
coach.close();
board.move(best);
while (board.status === 'playing') board.move(board.legalMoves()[0]);
console.log(JSON.stringify({ status: board.status, score: board.score }));
