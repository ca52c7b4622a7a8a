//! Seeded random lives of two devices, against a ledger of every game that was played on them.

use std::collections::BTreeMap;

use game2048::app::Event;
use game2048::app::backup::Backup;
use game2048::app::contract::Request;
use game2048::app::library::{Library, ids_for};
use game2048::app::storage::{Entry, Slot, Storage, key};
use game2048::engine::{Direction, RuleSet};
use game2048::input::Command;

use crate::backup::export;
use crate::boards::dealt;
use crate::tab::*;

const PAGES: [&str; 4] = ["", "", "target=64", "storage=other size=3"];

struct Device {
    memory: Memory,
    tabs: Vec<Tab>,
    /// The states that a game may be found in: its last saved one, and any unsaved ones since.
    ledger: BTreeMap<(String, u64), Vec<Entry>>,
}

impl Device {
    fn new() -> Self {
        let memory = Memory::default();
        let tabs = PAGES.iter().map(|attributes| Tab::with(&memory, attributes)).collect();
        Self { memory, tabs, ledger: BTreeMap::new() }
    }

    fn note(&mut self, tab: usize) {
        let tab = &self.tabs[tab];
        let (name, state) = ((tab.options().slot.clone(), tab.id()), tab.saved().to_entry());
        let mut played = tab.saved().game().clone();
        played.clear_redo();
        let played = Entry::whole(name.1, &played, tab.saved().notes, Default::default());
        // A past game is one game, whichever slot takes it up and whichever spare id it gets.
        self.ledger.retain(|(slot, id), states| {
            let has_left = (slot, *id) != (&name.0, name.1)
                && self.memory.get(&key::game(slot, *id)).is_none();
            let is_the_same = ids_for(*id).take(8).any(|id| id == name.1);
            if has_left && is_the_same && states.iter().any(|left| state.holds(left)) {
                states.push(played.clone());
                return tab.warning().is_some();
            }
            true
        });
        match self.ledger.get_mut(&name) {
            _ if state.is_untouched() => {}
            Some(states) if tab.warning().is_some() => states.push(played),
            None if tab.warning().is_some() => {}
            _ => _ = self.ledger.insert(name, vec![played]),
        }
    }

    fn stored(&self) -> Vec<Entry> {
        let store = store(&holding(&self.memory.items()));
        let library = Library(&store);
        let games = library.in_slots().into_iter().chain(library.archived());
        games.map(|entry| entry.made_whole(library.0).unwrap()).collect()
    }

    fn listed(&self) -> Vec<Entry> {
        let whole = |entry: Entry| entry.made_whole(&store(&self.memory)).unwrap();
        entries(&self.memory).into_iter().map(whole).collect()
    }

    fn check(&self, stored: &[Entry], place: &str) {
        for (name, states) in &self.ledger {
            let is_held = |state: &Entry| stored.iter().any(|game| game.holds(state));
            assert!(states.iter().any(is_held), "{place}: {name:?} is lost");
        }
        assert_eq!(keys_of(&self.memory, "aside"), [""; 0], "{place}");
    }

    /// As the Backup dialog does it. Each imported game must be kept from then on.
    fn import(&mut self, tab: usize, from: &Self) {
        let tab = &mut self.tabs[tab];
        let (changes, merged) = tab.draft(|store| {
            let slot = Slot { store, name: &tab.options().slot };
            Backup::parse(&export(&from.memory)).unwrap().merge_into(slot)
        });
        let (reply, _) = tab.request(Request::Store(changes));
        if reply.is_ok() && merged.shows_choice {
            tab.send(Request::ShowChoice);
        }
        if reply.is_ok() && tab.warning().is_none() {
            let stored = self.stored();
            for game in from.stored().iter().filter(|game| !game.is_untouched()) {
                assert!(stored.iter().any(|ours| ours.holds(game)), "{} was not imported", game.id);
            }
        }
    }
}

fn act(dice: &mut Dice, device: &mut Device, other: &Device) -> usize {
    let (index, roll) = (dice.below(PAGES.len()), dice.below(100));
    let ids = stored_ids(&device.memory);
    let tab = &mut device.tabs[index];
    match roll {
        0..30 => {
            for _ in 0..=dice.below(25) {
                device.tabs[index].slide(dice.pick(&Direction::ALL));
                device.note(index);
            }
        }
        30..35 => tab.repeat(Command::Undo, 1 + dice.below(4)),
        35..47 => _ = tab.press(dice.pick(&[Command::NewGame, Command::PlayAgain])),
        47..52 => _ = tab.press(Command::RestorePrevious),
        52..56 => _ = tab.press(dice.pick(&[Command::Back, Command::KeepGoing, Command::Redo])),
        56..60 => _ = tab.send(choose("size", dice.pick(&["3", "4"]))),
        60..64 => _ = tab.press(Command::Daily),
        64..67 => {
            let challenge = dealt(RuleSet::Classic, 3, dice.pick(&["one", "two"]));
            tab.send(Event::OpenLink(&challenge.to_record()));
        }
        67..70 => _ = tab.send(practise(tab.game().clone())),
        70..76 if !ids.is_empty() => _ = tab.send(resume(dice.pick(&ids))),
        76..78 => tab.sweep(),
        78..82 => tab.reload(&device.memory),
        82..87 => shift_clock(dice.pick(&[-30, -1, 1, 30]) * DAY_MS),
        87..91 => device.import(index, other),
        91..94 => device.memory.limit_size(Some(device.memory.size() + dice.below(200))),
        _ => device.memory.limit_size(None),
    }
    // Anything else may show a game as it was before another tab changed it.
    if roll < 70 {
        device.note(index);
    }
    roll
}

fn live(seed: u64) {
    let (mut dice, mut devices) = (Dice::new(seed), [Device::new(), Device::new()]);
    for step in 0..250 {
        devices.rotate_left(dice.below(2));
        let [device, other] = &mut devices;
        let roll = act(&mut dice, device, other);
        device.check(&device.stored(), &format!("seed {seed}, step {step}, roll {roll}"));
    }
    for mut device in devices {
        assert!(device.ledger.len() > 5);
        device.memory.limit_size(None);
        for index in 0..PAGES.len() {
            device.tabs[index].send(choose("speed", "off"));
            assert_eq!(device.tabs[index].warning(), None);
            device.note(index);
        }
        device.tabs[0].sweep();
        device.check(&device.listed(), &format!("seed {seed}, the list"));
    }
}

#[test]
fn no_game_is_lost_to_new_games_clocks_imports_reloads_or_a_full_storage() {
    (0..30).for_each(live);
}
