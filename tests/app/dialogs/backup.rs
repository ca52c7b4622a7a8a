use game2048::app::storage::Storage;
use game2048::dialogs::{News, Task};

use super::Window;
use crate::backup::export;
use crate::tab::*;

impl Window {
    /// Gives the number of steps that it took.
    pub fn import(&mut self, file: &str) -> usize {
        self.go(&["backup"]);
        self.hear(News::File(Ok(file.into())));
        let mut steps = 0;
        while self.tasks.drain(..).any(|(_, task)| matches!(task, Task::Wake { .. })) {
            self.hear(News::Woke);
            steps += 1;
        }
        steps
    }
}

fn device(attributes: &str, moves: usize) -> (Memory, Whole) {
    let memory = Memory::default();
    let mut tab = Tab::with(&memory, attributes);
    tab.play(moves);
    (memory, tab.whole())
}

#[test]
fn an_import_leads_a_fresh_page_to_the_backups_game_and_a_bad_file_changes_nothing() {
    let (old, memory) = (Memory::default(), Memory::default());
    let mut old_tab = Tab::open(&old);
    old_tab.send(choose("size", "5"));
    old_tab.play(4);
    let (file, mut window) = (export(&old), Window::new(Tab::open(&memory)));

    let before = memory.items();
    window.import(&file[..file.len() - 5]);
    window.assert_says("That backup is cut short: its end is missing. Nothing was changed.");
    assert_eq!(memory.items(), before);

    for outcome in ["Imported 1 game.", "Every game in it was here already."] {
        window.import(&file);
        window.assert_says(outcome);
        assert_eq!(
            (window.tab().whole(), reopened(&memory).whole()),
            (old_tab.whole(), old_tab.whole())
        );
    }
}

#[test]
fn a_backup_from_another_site_reaches_the_game_that_imports_it() {
    let (old, memory) = (Memory::default(), Memory::default());
    let slots = ["storage=known", "storage=earlier", "storage=latest"];
    let played = slots.map(|slot| {
        let mut tab = Tab::with(&old, slot);
        tab.play(4);
        tab.whole()
    });
    Tab::with(&memory, slots[0]);
    let mut window = Window::new(Tab::open(&memory));
    for outcome in ["Imported 3 games.", "Every game in it was here already."] {
        window.import(&export(&old));
        window.assert_says(outcome);
        assert_eq!(slots.map(|slot| Tab::with(&memory, slot).whole()), played);
        assert_eq!((&window.tab().whole(), stored_ids(&memory).len()), (&played[2], 3));
    }
}

#[test]
fn an_import_that_fills_the_storage_at_any_point_is_taken_back_whole() {
    let file = export(&device("size=8", 1200).0);
    for room in (0..).step_by(50) {
        let memory = device("", 5).0;
        let mut window = Window::new(Tab::open(&memory));
        let before = memory.items();
        memory.limit_size(Some(memory.size() + room));
        window.import(&file);
        if window.words().contains("Imported 1 game.") {
            return assert!(room > 0 && stored_games(&memory).len() == 2);
        }
        window.assert_says("no room for that. Nothing was changed.");
        assert_eq!((memory.items(), window.tab().warning()), (before, None), "{room}");
    }
}

#[test]
fn where_nothing_can_be_stored_a_backup_still_holds_the_game_and_an_import_says_so() {
    let (other, imported) = device("size=5", 9);
    let memory = Memory::default();
    memory.limit_writes(Some(0));
    let mut window = Window::new(Tab::open(&memory));
    window.tab().play(7);
    let own = window.tab().whole();
    window.import(&export(&other));
    window.assert_says("Keep the file.");

    window.press("export");
    let Some((_, Task::Download { name, text })) = window.tasks.pop() else {
        panic!("no download")
    };
    assert_eq!((name.as_str(), memory.keys("")), ("2048-backup-2027-01-15.txt", vec![]));
    let later = Memory::default();
    crate::backup::import(&later, &text);
    let games = Vec::from_iter(stored_games(&later).iter().map(whole));
    assert!(games.len() == 2 && games.contains(&own) && games.contains(&imported));
}
