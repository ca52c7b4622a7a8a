import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '../support/fixtures.js';
import { REPOSITORY, run, test } from './outside.js';

const PROGRAM = `
use game2048::engine::{Game, Rules, Seed};

fn main() {
    let mut game = Game::new(Rules::default(), Seed::random().unwrap());
    loop {
        let Some(direction) = game.legal_moves().next() else { break };
        game.play(direction);
    }
    print!("{}", game.status().name());
}`;

test('the crate builds from its package', () => {
  run(REPOSITORY, 'cargo', 'package', '--allow-dirty');
  expect(run(REPOSITORY, 'cargo', 'package', '--allow-dirty', '--list')).not.toMatch(/^(www|node_modules)\//m);
});

test('a native program plays with the crate from git, and gets no browser crate', ({ scratch, gitUrl }) => {
  const program = path.join(scratch, 'player');
  run(scratch, 'cargo', 'new', '--vcs', 'none', program);
  run(program, 'cargo', 'add', '--git', gitUrl, 'game2048');
  writeFileSync(path.join(program, 'src/main.rs'), PROGRAM);
  expect(run(program, 'cargo', 'run')).toBe('lost');
  expect(run(program, 'cargo', 'tree', '--target', 'all')).not.toMatch(/wasm-bindgen|js-sys|web-sys|panic_hook/);
});
