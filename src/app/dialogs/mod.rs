//! The menu and the dialogs behind it: which is open, and what each control does.
//!
//! They run in a wasm module of their own, so they know the game only by its [`Facts`], its record
//! and its storage, and change it only by a [`Request`].

mod action;
mod page;
mod reviewing;
mod sharing;

use std::rc::Rc;

pub use action::{Action, Request};
pub use page::{Page, Transfer};
pub use reviewing::{Reviewing, Stage};
pub use sharing::{Offer, SAFE_LINK_LENGTH, Sharing};

use super::backup::Backup;
use super::storage::{Header, SavedGame, Settings, Slot, Storage, Store, Track, key};
use super::{CoachFailure, Options, Statistics};
use crate::engine::codec::{decimal, parse_decimal};
use crate::engine::{Game, RuleSet, Rules};

/// What the dialogs know of the game and its page.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// The host's attributes, and the save slot.
    pub options: Options,
    /// The stored game on screen. `None` during a replay.
    pub game_id: Option<u64>,
    pub is_daily: bool,
    pub is_lost: bool,
    /// The size and rule set of the player's own next game.
    pub rules: Rules,
    pub settings: Settings,
    /// The page that opens links, without a fragment.
    pub share_address: Option<String>,
    /// The local date, as YYYY-MM-DD.
    pub today: String,
    /// Milliseconds since 1970.
    pub now: u64,
}

impl Facts {
    /// The tile that wins the player's own game.
    pub fn target(&self) -> u64 {
        self.options.rules(self.rules).target()
    }
}

pub struct Dialogs {
    facts: Facts,
    store: Store,
    /// Gives the record of the game on screen. It may be long, so it is asked for only when needed.
    record: Box<dyn Fn() -> String>,
    /// The open page last, after those that led to it.
    trail: Vec<Page>,
    reviews_begun: u32,
}

impl Dialogs {
    pub fn new(storage: Rc<dyn Storage>, record: Box<dyn Fn() -> String>) -> Self {
        let store = Store::new(storage);
        Self { facts: Facts::default(), store, record, trail: Vec::new(), reviews_begun: 0 }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// The open page.
    pub fn page(&self) -> Option<&Page> {
        self.trail.last()
    }

    /// How many pages lead to the open one, itself included.
    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    /// An action that doesn't fit the open page, or whose argument names nothing, does nothing.
    pub fn handle(&mut self, action: Action, argument: &str) -> Option<Request> {
        let number = parse_decimal(argument.as_bytes());
        match (action, self.trail.last_mut()) {
            (Action::Open, _) => return self.open(argument),
            (Action::Back, _) => drop(self.trail.pop()),
            (Action::Close, _) => self.trail.clear(),
            (Action::Choose, _) => return Some(Request::act("choose", argument)),
            (Action::Command, _) => return self.leave(argument, ""),
            (Action::Daily, _) => return self.leave("daily", &self.facts.today.clone()),
            (Action::Autoplay, _) => return self.leave("autoplay", argument),
            (Action::Compare, Some(Page::Statistics(shown))) => {
                *shown = Statistics::read(&self.store, vary(shown.rules, argument)?);
            }
            (Action::Resume, _) => {
                self.stored_game(number?)?;
                return self.leave("resume-game", argument);
            }
            (Action::Replay, _) => {
                let record = self.stored_game(number?)?.to_record();
                return self.leave("open-link", &record);
            }
            (Action::Review, _) => {
                let game = self.stored_game(number?)?;
                return self.review(game);
            }
            (Action::Retry, Some(Page::Review(reviewing))) => return reviewing.ask(),
            (Action::TryAgain, Some(Page::Review(reviewing))) => {
                let record = reviewing.record_at(number? as usize);
                return self.leave("practise", &record);
            }
            (Action::OpenLink, Some(Page::Share(sharing))) => match Game::from_record(argument) {
                Ok(_) => return self.leave("open-link", argument),
                Err(error) => sharing.refusal = Some(error),
            },
            (Action::Export, _) => return Some(self.export()),
            _ => {}
        }
        None
    }

    fn open(&mut self, name: &str) -> Option<Request> {
        let page = match name {
            "menu" => Page::Menu { can_redo: false },
            "help" => Page::Help,
            "autoplay" => Page::Autoplay,
            "past-games" => Page::PastGames(self.slot().listing()),
            "statistics" => Page::Statistics(Statistics::read(&self.store, self.facts.rules)),
            "backup" => Page::Backup(None),
            "review" => return self.review(self.game_on_screen()?),
            "share" => {
                let notes = self.header_on_screen().map(|header| header.notes);
                let address = self.facts.share_address.as_deref();
                Page::Share(Sharing::new(self.game_on_screen()?, notes, address).into())
            }
            _ => return None,
        };
        self.trail.push(page);
        self.learn(self.facts.clone());
        None
    }

    /// Takes up the facts as they are now.
    pub fn learn(&mut self, facts: Facts) {
        self.facts = facts;
        if let Some(Page::Menu { .. }) = self.page() {
            let can_redo = self.header_on_screen().is_some_and(|header| header.can_redo());
            self.replace_page(Page::Menu { can_redo });
        }
    }

    fn replace_page(&mut self, page: Page) {
        if let Some(open) = self.trail.last_mut().filter(|open| open.name() == page.name()) {
            *open = page;
        }
    }

    fn leave(&mut self, name: &str, argument: &str) -> Option<Request> {
        self.trail.clear();
        Some(Request::act(name, argument))
    }

    fn slot(&self) -> Slot<'_> {
        Slot { store: &self.store, name: &self.facts.options.slot }
    }

    fn game_on_screen(&self) -> Option<Game> {
        Game::from_record(&(self.record)()).ok()
    }

    fn header_on_screen(&self) -> Option<Header> {
        self.store.read(&key::game(self.slot().name, self.facts.game_id?), Header::parse)
    }

    /// If another tab has removed the game since it was listed, it leaves the list too.
    fn stored_game(&mut self, id: u64) -> Option<Game> {
        let saved = SavedGame::load(&self.store, self.slot().name, id);
        if saved.is_none() {
            self.replace_page(Page::PastGames(self.slot().listing()));
        }
        Some(saved?.game().clone())
    }

    fn review(&mut self, game: Game) -> Option<Request> {
        self.reviews_begun = self.reviews_begun.wrapping_add(1);
        let mut reviewing = Reviewing::new(game, self.reviews_begun);
        let question = reviewing.ask();
        self.trail.push(Page::Review(reviewing.into()));
        question
    }

    /// Takes the coach's answer to a [`Request::Assess`].
    pub fn hear(&mut self, ticket: u32, answer: Result<&[f32], CoachFailure>) -> Option<Request> {
        let Some(Page::Review(reviewing)) = self.trail.last_mut() else { return None };
        reviewing.hear(ticket, answer)
    }

    pub fn note_copy(&mut self, offer: Offer, is_copied: bool) {
        if let Some(Page::Share(sharing)) = self.trail.last_mut() {
            sharing.copied = Some((offer, is_copied));
        }
    }

    fn export(&mut self) -> Request {
        self.store.take_troubles();
        let backup = Backup::collect(&self.store);
        let troubles = self.store.take_troubles();
        let is_whole = !troubles.damaged && !troubles.newer;
        self.report(Transfer::Exported { games: backup.game_count() as u64, is_whole });
        let name = format!("2048-backup-{}.txt", self.facts.today);
        Request::Download { name, text: backup.spell() }
    }

    /// Merges a backup file, if all of it is valid.
    pub fn import(&mut self, file: &[u8]) -> Vec<Request> {
        self.store.take_troubles();
        let merge = |mut backup: Backup| {
            backup.address_to(self.slot());
            backup.merge_if_it_fits(&self.store, self.facts.now)
        };
        let outcome = Backup::parse(file).and_then(merge);
        let refuse = |error: &_| self.report(Transfer::Refused(*error));
        let Ok(merged) = outcome.inspect_err(refuse) else { return Vec::new() };
        let is_kept = merged.is_kept && self.slot().name != "off";
        self.report(Transfer::Imported { games: merged.games, is_kept });

        let mut requests = vec![Request::act("refresh", "")];
        if merged.adopted_slots.contains(&self.facts.options.slot) {
            requests.extend(self.show_stored_choice());
        }
        requests
    }

    /// The game reads its slot's choice only when it starts, so it must be led there.
    fn show_stored_choice(&self) -> Vec<Request> {
        let choice = self.slot().choice();
        let mut requests = vec![
            Request::act("choose", &format!("size={}", choice.rules.size())),
            Request::act("choose", &format!("rules={}", choice.rules.set().name())),
        ];
        let beside = self.slot().current(choice.track, choice.rules);
        let beside = beside.filter(|_| choice.track != Track::Own);
        requests.extend(beside.map(|id| Request::act("resume-game", &decimal(id))));
        requests
    }

    pub fn report(&mut self, transfer: Transfer) {
        self.replace_page(Page::Backup(Some(transfer)));
    }
}

/// `rules` with one `size=…` or `rules=…` changed.
fn vary(rules: Rules, change: &str) -> Option<Rules> {
    match change.split_once('=')? {
        ("size", size) => Rules::new(rules.set(), size.parse().ok()?).ok(),
        (_, name) => Rules::new(RuleSet::from_name(name).ok()?, rules.size()).ok(),
    }
}
