//! A session as one browser tab holds it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use game2048::app::contract::{Reply, Request};
use game2048::app::library::{Library, Statistics};
use game2048::app::storage::results::Outcome;
use game2048::app::storage::{
    self, Buffered, Change, Draft, Entry, Format, Item, Settings, Storage, Store,
};
use game2048::app::{
    Clock, Date, Effect, Event, HostEvent, Options, Original, Question, Session, Setup, Source,
};
use game2048::engine::{Direction, Game, RuleSet, Rules, Status};
use game2048::input::Command;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::boards::set_up;
pub use crate::memory::Memory;

pub const SLOT: &str = "main";
pub type Items = BTreeMap<String, String>;

pub struct Tab {
    session: Session,
    pub storage: Rc<dyn Storage>,
    tab_storage: Memory,
    /// What opening it asked for.
    pub opening: Vec<Effect>,
}

/// Noon on this day, in UTC, is when each test begins.
pub const TODAY: &str = "2027-01-15";
pub const DAY_MS: i64 = 86_400_000;

thread_local! {
    static NOW: Cell<Clock> = Cell::new(Clock {
        unix_ms: (date(TODAY).utc_ms() + DAY_MS / 2) as u64,
        ..Clock::default()
    });
}

/// Ticks at every look, so that no two tabs share their entropy or the time of a save.
pub fn clock() -> Clock {
    wait(1);
    NOW.get()
}

pub fn wait(ms: u64) {
    NOW.set(Clock { steady_ms: NOW.get().steady_ms + ms, ..NOW.get() });
    shift_clock(ms as i64);
}

/// Sets the device's clock forwards or back, while no time passes.
pub fn shift_clock(ms: i64) {
    NOW.set(Clock { unix_ms: NOW.get().unix_ms.saturating_add_signed(ms), ..NOW.get() });
}

pub fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

/// What can happen to a session.
#[derive(Clone)]
pub enum Act<'a> {
    Event(Event<'a>),
    Request(Request),
    /// What the dialogs force: a setting's name and value, and a game's deletion.
    Set(String, String),
    Delete(u64),
}

impl<'a> From<Event<'a>> for Act<'a> {
    fn from(event: Event<'a>) -> Self {
        Self::Event(event)
    }
}

impl From<Request> for Act<'_> {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

/// A size, a rule set or a setting from the dialogs.
pub fn choose(name: &str, value: &str) -> Act<'static> {
    Act::Request(match name {
        "size" => Request::ChooseSize(value.parse().unwrap()),
        "rules" => Request::ChooseRuleSet(RuleSet::from_name(value).unwrap()),
        _ => return Act::Set(name.into(), value.into()),
    })
}

pub fn daily(day: &str) -> Act<'static> {
    Request::Daily(date(day)).into()
}

pub fn resume(id: u64) -> Act<'static> {
    Request::Resume(id).into()
}

pub fn practise(game: Game) -> Act<'static> {
    Request::Practise(game.to_record()).into()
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
        Self::start(storage, Memory::default(), options(attributes), Original::default())
    }

    /// On a site where the original game has left its items.
    pub fn after(original: Original, memory: &Memory, attributes: &str) -> Self {
        let storage = Rc::new(Buffered::new(memory.clone()));
        Self::start(storage, Memory::default(), options(attributes), original)
    }

    /// The same tab, loaded again from `memory`.
    pub fn reload(&mut self, memory: &Memory) {
        let (storage, options) = (Rc::new(Buffered::new(memory.clone())), self.options().clone());
        *self = Self::start(storage, self.tab_storage.clone(), options, Original::default());
    }

    fn start(
        storage: Rc<dyn Storage>,
        tab_storage: Memory,
        options: Options,
        original: Original,
    ) -> Self {
        let setup = Setup {
            storage: storage.clone(),
            tab_storage: Rc::new(tab_storage.clone()),
            options,
            original,
            entropy: clock().steady_ms,
        };
        let (session, opening) = Session::open(setup, clock());
        Self { session, storage, tab_storage, opening }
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

    pub fn send<'a>(&mut self, act: impl Into<Act<'a>>) -> Vec<Effect> {
        match act.into() {
            Act::Event(event) => self.session.handle(event, clock()),
            Act::Request(request) => self.request(request).1,
            Act::Set(name, value) => self.force(|store| {
                let mut settings = Settings::read(store).unwrap_or_default();
                settings.set(&name, &value).unwrap();
                settings.write(store);
            }),
            Act::Delete(id) => self.force(|store| {
                Library(store).find(SLOT, id).iter().for_each(|game| Library(store).delete(game));
            }),
        }
    }

    /// What `edit` would change in this tab's storage, and what it gives.
    pub fn draft<T>(&self, edit: impl FnOnce(&Store) -> T) -> (Vec<Change>, T) {
        let draft = Rc::new(Draft::new(Rc::new(ReadOnly(self.storage.clone()))));
        let result = edit(&Store::new(draft.clone()));
        (draft.changes(), result)
    }

    fn force(&mut self, edit: impl FnOnce(&Store)) -> Vec<Effect> {
        self.request(Request::Force(self.draft(edit).0)).1
    }

    /// What opening any dialog does first.
    pub fn sweep(&mut self) {
        self.send(Request::Store(self.draft(|store| Library(store).sweep()).0));
    }

    pub fn request(&mut self, request: Request) -> (Reply, Vec<Effect>) {
        self.session.request(request, clock())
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

struct ReadOnly(Rc<dyn Storage>);

impl storage::Items for ReadOnly {
    fn item(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn item_keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys(prefix)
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

/// The games that Past games would list.
pub fn entries(memory: &Memory) -> Vec<Entry> {
    Library(&store(memory)).entries()
}

pub fn stored_ids(memory: &Memory) -> Vec<u64> {
    entries(memory).iter().map(|entry| entry.id).collect()
}

/// Every stored game that somebody has played in, replayed.
pub fn stored_games(memory: &Memory) -> Vec<Game> {
    let whole = |entry: Entry| entry.made_whole(&store(memory)).unwrap().replay().unwrap();
    entries(memory).into_iter().map(whole).collect()
}

pub fn statistics(memory: &Memory, rules: Rules) -> Statistics {
    Statistics::new(
        &store(memory),
        &entries(memory),
        Rules::new(rules.set(), rules.size()).unwrap(),
    )
}

pub fn outcomes(memory: &Memory, rules: Rules) -> Vec<Outcome> {
    statistics(memory, rules).outcomes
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

/// A payload in the envelope of version 1.
pub fn seal(payload: &str) -> String {
    Format(&[]).seal(payload)
}

pub fn payload(text: &str) -> String {
    let Item::Whole(payload) = Format(&[]).open(text) else { panic!("{text} is damaged") };
    payload
}
