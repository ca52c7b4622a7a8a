// The essentials in real Firefox and WebKit, each checked against `Board`.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Board, init } from '../../dist/game-2048.js';
import { serve } from '../support/server.js';
import { ENGINES, launch, until } from './webdriver.js';

const KEYS = { left: '\uE012', up: '\uE013', right: '\uE014', down: '\uE015' };
const DRAGS = { left: [-90, 0], up: [0, -90], right: [90, 0], down: [0, 90] };
await init();

/** In the page: the colour near the top of each cell, clear of its numeral. */
function cellColours() {
  const canvas = document.querySelector('game-2048').shadowRoot.querySelector('canvas');
  // A tile is seven gaps wide, so four of them and their five gaps make 33.
  const gap = canvas.width / 33;
  return Array.from({ length: 16 }, (_, index) => {
    const [x, y] = [4.5 + 8 * (index % 4), 1.7 + 8 * Math.floor(index / 4)];
    return canvas.getContext('2d').getImageData(x * gap, y * gap, 1, 1).data.join();
  });
}

for (const engine of Object.keys(ENGINES)) {
  describe(engine, () => {
    let browser, site, board;
    const ready = () => browser.evaluate(() => document.querySelector('game-2048').ready);
    const record = () => browser.evaluate(() => document.querySelector('game-2048').toRecord());
    const hint = () => browser.evaluate(() => document.querySelector('game-2048').hint());
    const matchesBoard = () => until(async () => (await record()) === board.toRecord(), 'the expected game');

    before(async () => {
      site = await serve();
      browser = await launch(engine);
    });
    after(() => Promise.all([browser?.close(), site.close()]));

    it('loads', async (context) => {
      context.diagnostic(`${engine} ${browser.version}`);
      await browser.open(site.url);
      await ready();
      await browser.evaluate(() => {
        const game = document.querySelector('game-2048');
        game.setAttribute('theme', 'light');
        game.load({ seed: 'engines' });
      });
      board = new Board({ seed: 'engines' });
      await matchesBoard();
    });

    it('takes keys', async () => {
      const directions = Array(3).fill(['left', 'down', 'right', 'up']).flat();
      const press = (direction) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[direction] }));
      await browser.act('key', directions.flatMap(press));
      for (const direction of directions) board.move(direction);
      await matchesBoard();
    });

    it('takes a drag', async () => {
      const centre = await browser.evaluate(() => {
        const box = document.querySelector('game-2048').shadowRoot.querySelector('canvas').getBoundingClientRect();
        return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      });
      const [direction] = board.legalMoves();
      const [right, down] = DRAGS[direction];
      await browser.act('pointer', [
        { type: 'pointerMove', ...centre },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', x: centre.x + right, y: centre.y + down, duration: 100 },
        { type: 'pointerUp', button: 0 },
      ]);
      board.move(direction);
      await matchesBoard();
    });

    it('paints each value in a colour of its own', async () => {
      const tiles = board.cells.flat();
      const pattern = (items) => items.map((item) => items.indexOf(item)).join();
      const matches = async () => pattern(await browser.evaluate(cellColours)) === pattern(tiles);
      await until(matches, 'the canvas to match the tiles');
      assert.equal((await browser.evaluate(cellColours))[tiles.indexOf(0)], '205,193,180,255');
    });

    it('resumes the game after a reload', async () => {
      await browser.reload();
      await ready();
      assert.equal(await record(), board.toRecord());
    });

    it('gives a hint', async () => {
      assert.ok(board.legalMoves().includes(await hint()));
    });

    it('plays in a sandboxed frame', async () => {
      await browser.open(site.add('host.html', '<iframe sandbox="allow-scripts" src="embed.html?seed=7"></iframe>'));
      await browser.enterFrame(0);
      board = new Board({ seed: 7 });
      await matchesBoard();
      assert.ok(board.legalMoves().includes(await hint()));
    });
  });
}
