//! A session as one browser tab holds it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use game2048::app::storage::results::{self, Outcome};
use game2048::app::storage::{Buffered, Memory, Slot, Storage, Store};
use game2048::app::{Effect, Event, HostEvent, Options, Question, Session, Source};
use game2048::engine::{Direction, Game, Rules, Status};
use game2048::input::Command;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::boards::set_up;

pub const SLOT: &str = "main";
pub type Items = BTreeMap<String, String>;

pub struct Tab {
    session: Session,
    /// What opening it asked for.
    pub opening: Vec<Effect>,
}

/// Ticks at every look, so that no two tabs share their entropy or the time of a save.
fn clock() -> u64 {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) });
    NOW.replace(NOW.get() + 1)
}

/// Attributes as in markup, without quotes: `size=5 readonly`.
pub fn options(attributes: &str) -> Options {
    let attribute = |wanted: &str| {
        let mut pairs =
            attributes.split(' ').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string())
    };
    Options::read(&attribute("storage").unwrap_or(SLOT.into()), &attribute)
}

impl Tab {
    pub fn open(memory: &Memory) -> Self {
        Self::with(memory, "")
    }

    pub fn with(memory: &Memory, attributes: &str) -> Self {
        Self::on(Rc::new(Buffered::new(memory.clone())), attributes)
    }

    pub fn on(storage: Rc<dyn Storage>, attributes: &str) -> Self {
        let (session, opening) = Session::open(storage, options(attributes), clock(), clock());
        Self { session, opening }
    }

    /// A first visit, with a storage of its own.
    pub fn fresh(attributes: &str) -> Self {
        Self::with(&Memory::default(), attributes)
    }

    pub fn showing(picture: &str) -> Self {
        let mut tab = Self::fresh("");
        tab.send(Event::Load(set_up(picture)));
        tab
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        self.session.handle(event, clock())
    }

    pub fn press(&mut self, command: Command) -> Vec<Effect> {
        self.send(Event::Command(command, Source::Player))
    }

    pub fn slide(&mut self, direction: Direction) -> Vec<Effect> {
        self.press(Command::Move(direction))
    }

    /// One move that isn't blocked, round the board.
    pub fn step(&mut self) -> Vec<Effect> {
        let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let mut tries =
            round.into_iter().cycle().skip(self.game().move_count() as usize % 4).take(4);
        let direction = tries.find(|direction| self.game().grid().can_move(*direction));
        self.slide(direction.expect("the game ended early"))
    }

    /// Plays this many moves, past any win.
    pub fn play(&mut self, count: usize) {
        for _ in 0..count {
            if self.game().status() == Status::Won {
                self.press(Command::KeepGoing);
            }
            self.step();
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.game().status() == Status::Playing {
            self.step();
        }
    }

    pub fn repeat(&mut self, command: Command, count: usize) {
        for _ in 0..count {
            self.press(command);
        }
    }

    pub fn id(&self) -> u64 {
        self.saved().id()
    }

    pub fn whole(&self) -> Whole {
        whole(self.game())
    }
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

/// All of a game that a save must keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Whole {
    record: String,
    redo: Vec<Direction>,
    status: Status,
}

pub fn whole(game: &Game) -> Whole {
    let redo = game.moves()[game.cursor()..].to_vec();
    Whole { record: game.to_record(), redo, status: game.status() }
}

pub fn events(effects: &[Effect]) -> Vec<HostEvent> {
    let event = |effect: &Effect| match effect {
        Effect::Emit(event) => Some(event.clone()),
        _ => None,
    };
    effects.iter().filter_map(event).collect()
}

pub fn question(effects: &[Effect]) -> Option<Question> {
    effects.iter().find_map(|effect| match effect {
        Effect::Ask(question) => Some(*question),
        _ => None,
    })
}

pub fn store(memory: &Memory) -> Store {
    Store::new(Rc::new(memory.clone()))
}

pub fn stored_ids(memory: &Memory) -> Vec<u64> {
    Slot { store: &store(memory), name: SLOT }.games().into_iter().map(|(id, _)| id).collect()
}

pub fn outcomes(memory: &Memory, rules: Rules) -> Vec<Outcome> {
    results::read(&store(memory), rules)
}

pub fn holding(items: &Items) -> Memory {
    let memory = Memory::default();
    for (key, text) in items {
        memory.set(key, text);
    }
    memory
}

/// What a new tab would show, found without changing the storage.
pub fn reopened(memory: &Memory) -> Tab {
    Tab::open(&holding(&memory.items()))
}

/// The keys of one kind of item, such as `chunk`.
pub fn keys_of(memory: &Memory, kind: &str) -> Vec<String> {
    memory.keys(&format!("game2048:{kind}"))
}

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
