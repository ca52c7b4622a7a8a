//! The transposition table: what is known about positions that several lines of play reach.

/// 1 MB, which stays in the processor's cache.
const INDEX_BITS: u32 = 16;

/// A position's cost, or a floor under it if its search was cut short.
#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    pub cost: f32,
    pub depth: u8,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    cost: f32,
    question: u16,
    depth: u8,
    is_exact: bool,
}

pub(super) struct Memo {
    entries: Vec<Entry>,
    question: u16,
}

impl Memo {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); 1 << INDEX_BITS], question: 1 }
    }

    /// Forgets everything, so that no answer depends on an earlier question.
    pub fn forget(&mut self) {
        if self.question == u16::MAX {
            self.entries.fill(Entry::default());
            self.question = 0;
        }
        self.question += 1;
    }

    pub fn get(&self, key: u64) -> Option<Known> {
        let Entry { key: stored, cost, question, depth, is_exact } = self.entries[index(key)];
        (stored == key && question == self.question).then_some(Known { cost, depth, is_exact })
    }

    pub fn set(&mut self, key: u64, Known { cost, depth, is_exact }: Known) {
        self.entries[index(key)] = Entry { key, cost, question: self.question, depth, is_exact };
    }
}

fn index(key: u64) -> usize {
    ((key ^ key >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - INDEX_BITS)) as usize
}
