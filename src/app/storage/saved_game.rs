//! A game in storage: a [`Header`], and a chain of chunks that each hold one block of moves.
//!
//! A chunk is named by its checksum and never rewritten. So a move costs the same in a game of any
//! length, and the one write of the header is what commits it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::{Header, Notes, Store, key};
use crate::engine::codec::{CHECKSUM_LENGTH, Reader, Writer, checksum, decimal};
use crate::engine::{Direction, Game, HISTORY_BLOCK, Turn};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub notes: Notes,
    id: u64,
    game: Game,
    /// The keys of the stored chunks that match the game's moves, oldest first.
    chunks: Vec<String>,
    /// Chunks to remove once the header no longer needs them.
    obsolete: Vec<String>,
    /// The header as this page last read or wrote it.
    header_text: String,
}

impl SavedGame {
    pub fn new(id: u64, game: Game, notes: Notes) -> Self {
        Self {
            notes,
            id,
            game,
            chunks: Vec::new(),
            obsolete: Vec::new(),
            header_text: String::new(),
        }
    }

    /// 50 random bits: exact as a JavaScript number, and ten symbols when spelled.
    pub fn draw_id(random: &mut SplitMix64) -> u64 {
        random.next_u64() >> 14
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether it has been saved or loaded.
    pub fn has_header(&self) -> bool {
        !self.header_text.is_empty()
    }

    /// Whether nobody ever moved in it, so that it isn't worth keeping.
    pub fn is_untouched(&self) -> bool {
        self.game.moves().is_empty() && self.game.move_count() == 0
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let (cursor, oldest) = (self.game.cursor(), self.game.start().move_count);
        let turn = self.game.play(direction)?;
        while self.chunks.len() > cursor / HISTORY_BLOCK {
            self.obsolete.extend(self.chunks.pop());
        }
        if self.game.start().move_count != oldest && !self.chunks.is_empty() {
            self.obsolete.push(self.chunks.remove(0));
        }
        Some(turn)
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.game.undo();
        self.notes.undos = self.notes.undos.saturating_add(undone.into());
        undone
    }

    pub fn redo(&mut self) -> Option<Turn> {
        self.game.redo()
    }

    pub fn keep_going(&mut self) {
        self.game.keep_going();
    }

    pub fn save(&mut self, store: &Store, slot: &str) {
        for block in self.game.moves().chunks_exact(HISTORY_BLOCK).skip(self.chunks.len()) {
            let payload =
                Writer::new().bytes(self.last_checksum().as_bytes()).moves(block).finish();
            let key = self.chunk_key(slot, self.chunks.len(), &checksum(payload.as_bytes()));
            store.write(&key, &payload);
            // An undo and the same move again make the same chunk again.
            self.obsolete.retain(|obsolete| *obsolete != key);
            self.chunks.push(key);
        }
        self.header_text = Header::spell(&self.game, self.notes, self.last_checksum());
        store.write(&key::game(slot, self.id), &self.header_text);
        while let Some(key) = self.obsolete.pop() {
            store.storage().remove(&key);
        }
    }

    /// The stored game. If its history is damaged, that is set aside and the position is kept.
    pub fn load(store: &Store, slot: &str, id: u64) -> Option<Self> {
        Self::load_after(None, store, slot, id)
    }

    /// Takes over what another page saved. True if anything changed.
    pub fn catch_up(&mut self, store: &Store, slot: &str) -> bool {
        if store.payload(&key::game(slot, self.id)).as_ref() == Some(&self.header_text) {
            return false;
        }
        let Some(stored) = Self::load_after(Some(self), store, slot, self.id) else {
            // Whatever took the header may have taken chunks too: the next save writes them all.
            self.chunks.clear();
            return false;
        };
        *self = stored;
        true
    }

    fn load_after(known: Option<&Self>, store: &Store, slot: &str, id: u64) -> Option<Self> {
        let key = key::game(slot, id);
        let (header, text) = store.read(&key, |text| Some((Header::parse(text)?, text.into())))?;
        // Starting from the known moves spares a second tab the replay of a long game at each move.
        let known = known.filter(|known| {
            known.game.start() == header.start.start()
                && known.game.kept_going() <= header.kept_going
        });
        let fresh = || Self::new(id, header.start.clone(), header.notes);
        let mut saved = known.map_or_else(fresh, Self::clone);
        (saved.notes, saved.header_text) = (header.notes, text);
        if saved.replay(&header, store, slot).is_some() {
            return Some(saved);
        }

        let chunk_keys = store.storage().keys(&key::chunks(slot, id));
        if chunk_keys.iter().any(|key| store.is_newer(key)) {
            return None;
        }
        for damaged in chunk_keys.iter().chain([&key]) {
            store.set_aside(damaged);
        }
        let mut rescued = Self::new(id, header.without_history(), header.notes);
        rescued.save(store, slot);
        Some(rescued)
    }

    fn replay(&mut self, header: &Header, store: &Store, slot: &str) -> Option<()> {
        let mut unread = Vec::new();
        let mut checksum = header.last_checksum.clone();
        for index in (0..header.chunk_count).rev() {
            let key = self.chunk_key(slot, index, &checksum);
            if self.chunks.get(index) == Some(&key) {
                break;
            }
            let moves;
            (checksum, moves) = store.read(&key, parse_chunk)?;
            unread.push((key, moves));
        }

        self.chunks.truncate(header.chunk_count - unread.len());
        self.game.seek(self.chunks.len() * HISTORY_BLOCK);
        while let Some((key, moves)) = unread.pop() {
            self.game.play_stored(&moves, header.kept_going).then_some(())?;
            self.chunks.push(key);
        }
        self.game.play_stored(&header.tail, header.kept_going).then_some(())?;
        let cursor = header.position.move_count.checked_sub(self.game.start().move_count)?;
        self.game.seek(cursor as usize);
        let same_start = self.game.start() == header.start.start();
        (same_start && *self.game.position() == header.position).then_some(())
    }

    fn chunk_key(&self, slot: &str, index: usize, checksum: &str) -> String {
        let number = self.game.start().move_count / HISTORY_BLOCK as u64 + index as u64;
        [&key::chunks(slot, self.id), &decimal(number), ":", checksum].concat()
    }

    fn last_checksum(&self) -> &str {
        let last = self.chunks.last().and_then(|key| key.get(key.len() - CHECKSUM_LENGTH..));
        last.unwrap_or_default()
    }
}

/// The checksum of the chunk before, and the moves.
fn parse_chunk(payload: &str) -> Option<(String, Vec<Direction>)> {
    let mut reader = Reader::new(payload.as_bytes());
    let chunk = (reader.text()?, reader.moves().filter(|moves| moves.len() == HISTORY_BLOCK)?);
    reader.end().map(|()| chunk)
}
