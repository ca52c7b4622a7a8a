//! A game in progress: a [`Header`], its [`Details`], and a chain of chunks that each hold one block
//! of moves.
//!
//! A chunk is named by its checksum and never rewritten. So a move costs the same in a game of any
//! length, and the one write of the header is what commits it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::{Details, Entry, Header, Home, Notes, Store, entry, key};
use crate::engine::codec::{CHECKSUM_LENGTH, Reader, Writer, checksum};
use crate::engine::{Direction, Game, HISTORY_BLOCK, Turn};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub notes: Notes,
    pub details: Details,
    id: u64,
    game: Game,
    /// The keys of the stored chunks that match the game's moves, oldest first.
    chunks: Vec<String>,
    /// Chunks to remove once the header no longer needs them.
    obsolete: Vec<String>,
    seen: Seen,
}

/// What storage held of the game when this page last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Seen {
    Nothing,
    InSlot { header: String, details: Option<String> },
    InArchive(String),
}

impl Seen {
    fn now(store: &Store, slot: &str, id: u64) -> Self {
        match store.payload(&key::game(slot, id)) {
            Some(header) => {
                Self::InSlot { header, details: store.payload(&key::details(slot, id)) }
            }
            None => store.payload(&key::past_game(id)).map_or(Self::Nothing, Self::InArchive),
        }
    }
}

impl SavedGame {
    pub fn new(id: u64, game: Game, notes: Notes, details: Details) -> Self {
        let (chunks, obsolete) = (Vec::new(), Vec::new());
        Self { notes, details, id, game, chunks, obsolete, seen: Seen::Nothing }
    }

    /// The same game under another id, not stored yet.
    pub fn copy_as(&self, id: u64) -> Self {
        Self::new(id, self.game.clone(), self.notes, self.details.clone())
    }

    /// Its first save removes those of these chunks that it doesn't need.
    pub(super) fn replacing(self, chunks: Vec<String>) -> Self {
        Self { obsolete: chunks, ..self }
    }

    /// 50 random bits: exact as a JavaScript number, and ten symbols when encoded.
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
    pub fn is_stored(&self) -> bool {
        self.seen != Seen::Nothing
    }

    /// The move count that redo can reach.
    pub fn last_move(&self) -> u64 {
        self.game.start().move_count + self.game.moves().len() as u64
    }

    /// Whether nobody has played in it here, so that it isn't worth keeping.
    pub fn is_untouched(&self) -> bool {
        entry::is_untouched(self.last_move(), self.game.score(), &self.notes, &self.details)
    }

    pub fn to_entry(&self) -> Entry {
        Entry::whole(self.id, &self.game, self.notes, self.details.clone())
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

    /// A game that came from the archive leaves it.
    pub fn save(&mut self, store: &Store, slot: &str) {
        for block in self.game.moves().chunks_exact(HISTORY_BLOCK).skip(self.chunks.len()) {
            let payload =
                Writer::new().bytes(self.last_checksum().as_bytes()).moves(block).finish();
            let checksum = checksum(payload.as_bytes());
            let key = chunk_key(slot, self.id, &self.game, self.chunks.len(), &checksum);
            store.write(&key, &payload);
            // An undo and the same move again make the same chunk again.
            self.obsolete.retain(|obsolete| *obsolete != key);
            self.chunks.push(key);
        }
        let details = self.details.encode();
        if !matches!(&self.seen, Seen::InSlot { details: Some(stored), .. } if *stored == details) {
            store.write(&key::details(slot, self.id), &details);
        }
        let header =
            Header::of(&self.game, self.notes, self.chunks.len(), self.last_checksum()).encode();
        store.write(&key::game(slot, self.id), &header);
        if matches!(self.seen, Seen::InArchive(_)) {
            self.obsolete.push(key::past_game(self.id));
        }
        self.seen = Seen::InSlot { header, details: Some(details) };
        while let Some(key) = self.obsolete.pop() {
            store.storage().remove(&key);
        }
    }

    /// The game in this slot, or else in the archive. If its history is damaged, that is set aside
    /// and the position is kept.
    pub fn load(store: &Store, slot: &str, id: u64) -> Option<Self> {
        Self::load_after(None, store, slot, id, Seen::now(store, slot, id))
    }

    /// Takes over what another page saved. True if the board or its history may have changed.
    pub fn catch_up(&mut self, store: &Store, slot: &str) -> bool {
        let seen = Seen::now(store, slot, self.id);
        if seen == self.seen {
            return false;
        }
        let Some(stored) = Self::load_after(Some(self), store, slot, self.id, seen) else {
            // Whatever took the header may have taken the rest too: the next save writes it all.
            (self.chunks, self.seen) =
                (Vec::new(), Seen::InSlot { header: String::new(), details: None });
            return false;
        };
        let state = |game: &Game| (*game.position(), game.moves().len(), game.kept_going());
        let has_changed = state(&stored.game) != state(&self.game);
        *self = stored;
        has_changed
    }

    fn load_after(
        known: Option<&Self>,
        store: &Store,
        slot: &str,
        id: u64,
        seen: Seen,
    ) -> Option<Self> {
        if let Seen::InArchive(_) = seen {
            let entry = store.read(&key::past_game(id), |text| Entry::parse(id, text))?;
            let game = entry.replay().unwrap_or_else(|| entry.header.without_history());
            return Some(Self { seen, ..Self::new(id, game, entry.header.notes, entry.details) });
        }
        let Entry { header, details, .. } = Entry::in_slot(store, slot, id)?;
        // Starting from the known moves spares a second tab the replay of a long game at each move.
        let known = known.filter(|known| {
            known.game.start() == header.start.start()
                && known.game.kept_going() <= header.kept_going
        });
        let fresh = || Self::new(id, header.start.clone(), header.notes, Details::default());
        let mut saved = known.map_or_else(fresh, Self::clone);
        (saved.notes, saved.details, saved.seen) = (header.notes, details, seen);
        if saved.replay(&header, store, slot).is_some() {
            return Some(saved);
        }

        let chunk_keys = store.storage().keys(&key::chunks(slot, id));
        if chunk_keys.iter().any(|key| store.is_newer(key)) {
            return None;
        }
        for damaged in chunk_keys.iter().chain([&key::game(slot, id)]) {
            store.set_aside(damaged);
        }
        let mut rescued = Self::new(id, header.without_history(), header.notes, saved.details);
        rescued.save(store, slot);
        Some(rescued)
    }

    fn replay(&mut self, header: &Header, store: &Store, slot: &str) -> Option<()> {
        let unread = read_chunks(store, slot, self.id, header, &self.chunks)?;
        self.chunks.truncate(header.chunk_count - unread.len());
        self.game.seek(self.chunks.len() * HISTORY_BLOCK);
        for (key, moves) in unread {
            self.game.play_stored(&moves, header.kept_going).then_some(())?;
            self.chunks.push(key);
        }
        header.play_tail(&mut self.game)
    }

    fn last_checksum(&self) -> &str {
        let last = self.chunks.last().and_then(|key| key.get(key.len() - CHECKSUM_LENGTH..));
        last.unwrap_or_default()
    }
}

impl Entry {
    /// A slot's game without its chunks. Its `home` doesn't say whether it is in progress.
    pub fn in_slot(store: &Store, slot: &str, id: u64) -> Option<Self> {
        let header = store.read(&key::game(slot, id), Header::parse)?;
        let details = store.read(&key::details(slot, id), Details::parse).unwrap_or_default();
        Some(Self { id, header, details, home: Home::Slot { name: slot.into(), track: None } })
    }

    /// The same entry with all of its moves. Unless a chunk is damaged, that takes no replay.
    pub fn made_whole(mut self, store: &Store) -> Option<Self> {
        let Home::Slot { name, .. } = &self.home else { return Some(self) };
        let Some(chunks) = read_chunks(store, name, self.id, &self.header, &[]) else {
            let rescued = SavedGame::load(store, name, self.id)?.to_entry();
            return Some(Self { home: self.home, ..rescued });
        };
        let mut moves = Vec::from_iter(chunks.into_iter().flat_map(|(_, moves)| moves));
        moves.append(&mut self.header.tail);
        self.header =
            Header { chunk_count: 0, last_checksum: String::new(), tail: moves, ..self.header };
        Some(self)
    }
}

type Chunk = (String, Vec<Direction>);

/// The key and moves of each chunk that follows the `known` ones, oldest first.
fn read_chunks(
    store: &Store,
    slot: &str,
    id: u64,
    header: &Header,
    known: &[String],
) -> Option<Vec<Chunk>> {
    let mut chunks = Vec::new();
    let mut checksum = header.last_checksum.clone();
    for index in (0..header.chunk_count).rev() {
        let key = chunk_key(slot, id, &header.start, index, &checksum);
        if known.get(index) == Some(&key) {
            break;
        }
        let moves;
        (checksum, moves) = store.read(&key, parse_chunk)?;
        chunks.push((key, moves));
    }
    chunks.reverse();
    Some(chunks)
}

fn chunk_key(slot: &str, id: u64, game: &Game, index: usize, checksum: &str) -> String {
    let number = game.start().move_count / HISTORY_BLOCK as u64 + index as u64;
    format!("{}{number}:{checksum}", key::chunks(slot, id))
}

/// The checksum of the chunk before, and the moves.
fn parse_chunk(payload: &str) -> Option<(String, Vec<Direction>)> {
    let mut reader = Reader::new(payload.as_bytes());
    let chunk = (reader.text()?, reader.moves().filter(|moves| moves.len() == HISTORY_BLOCK)?);
    reader.end().map(|()| chunk)
}
