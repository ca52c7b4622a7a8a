// Backup files, as docs/backup.md describes them: made up, read, exported and imported.

import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Board } from '../../dist/game-2048.js';

const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const RULE_SETS = ['classic', 'brisk', 'tough'];
const DIRECTIONS = ['up', 'down', 'left', 'right'];
const HOUR_MS = 3_600_000;

/** A backup of these boards as past games, an hour apart. It is of format 1, whose games are plain records. */
export function backupOf(boards, { firstId = 1e14, playedAt = Date.UTC(2026, 0) } = {}) {
  const line = (board, index) =>
    `game ${firstId + index} own 0 1 0 0 ${playedAt + index * HOUR_MS} ${board.moveCount} ${board.toRecord()}`;
  const body = ['2048 backup 1', 'slot main 4-classic own', ...boards.map(line)].join('\n');
  return `${body}\nend ${crc32(body).toString(16).padStart(8, '0')}\n`;
}

/** Reads what src/engine/codec.rs writes. */
function reader(text) {
  let place = 0;
  const symbol = () => SYMBOLS.indexOf(text[place++]);
  function number() {
    const digit = symbol();
    return digit < 32 ? digit : digit - 32 + 32 * number();
  }
  const list = (item) => Array.from({ length: number() }, item);
  function moves() {
    let bits;
    return list((_, index) => DIRECTIONS[(bits = index % 3 ? bits >> 2 : symbol()) & 3]);
  }
  return { number, moves, bytes: () => Buffer.from(list(number)) };
}

/** A game with a dealt start, at its saved position. src/app/storage/header.rs gives the fields' order. */
function readGame(header) {
  const { number, bytes, moves } = reader(header);
  const [, ranked, , , , set, size, target] = Array.from({ length: 8 }, number);
  const board = new Board({ rules: RULE_SETS[set], size, target: 2 ** target, seed: bytes().toString() });
  const [, , , moveCount, keptGoing] = [number, bytes, number, number, number, number, bytes].map((read) => read());
  const history = moves();
  for (const direction of history) {
    board.keepGoing();
    board.move(direction);
  }
  if (keptGoing) board.keepGoing();
  while (board.moveCount > moveCount) board.undo();
  return { board, moves: history, isRanked: ranked === 1 };
}

/** The games of a backup of format 2. */
export function gamesIn(backup) {
  const lines = backup.matchAll(/^(past|current) .*\.(\S+)$/gm);
  return Array.from(lines, ([, home, header]) => ({ ...readGame(header), isCurrent: home === 'current' }));
}

/** These two need the backup dialog to be open. */
export async function exportBackup(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('button[value=export]').click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

export async function importBackup(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('button[value=import]').click()]);
  await chooser.setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) });
}
