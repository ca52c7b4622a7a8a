use game2048::app::storage::Theme;
use game2048::app::{Effect, Event, HostEvent, Mode};
use game2048::engine::{RuleSet, Rules};
use game2048::input::Command;

use crate::boards::{dealt, play_until};
use crate::tab::*;

fn configure(tab: &mut Tab, attributes: &str) -> Vec<Effect> {
    tab.send(Event::Configure(options(attributes)))
}

#[test]
fn attributes_describe_the_game_as_boards_options_do() {
    let mut tab = Tab::fresh("rules=tough size=5 seed=7");
    let game = whole(&dealt(RuleSet::Tough, 5, "7"));
    assert_eq!(tab.whole(), game);
    tab.play(3);
    tab.press(Command::NewGame);
    assert_eq!(tab.whole(), game);
    assert_eq!(Tab::fresh("target=64").game().rules().target(), 64);
}

#[test]
fn a_saved_game_resumes_only_if_it_matches_and_is_kept_if_not() {
    for other in ["seed=8 target=64", "seed=7 target=128", "seed=7 size=5", "seed=7 rules=brisk"] {
        let memory = Memory::default();
        let mut tab = Tab::with(&memory, "seed=7 target=64");
        tab.play(4);
        assert_eq!(Tab::with(&memory, "seed=7 target=64").whole(), tab.whole());
        assert_eq!(Tab::with(&memory, other).game().move_count(), 0, "{other}");
        assert!(stored_ids(&memory).contains(&tab.id()));
    }
}

#[test]
fn pages_that_share_a_slot_each_resume_their_own_seed_or_target() {
    for pages in [["seed=a", "seed=b"], ["target=64", "target=128"]] {
        let memory = Memory::default();
        let games = pages.map(|attributes| {
            let mut tab = Tab::with(&memory, attributes);
            tab.play(10);
            tab.whole()
        });
        for _ in 0..2 {
            assert_eq!(pages.map(|attributes| Tab::with(&memory, attributes).whole()), games);
        }
        assert_eq!(stored_ids(&memory).len(), 2);
    }
}

#[test]
fn a_bad_value_is_named_once_and_leaves_a_playable_game() {
    let long_seed = format!("seed={}", "x".repeat(257));
    let bad = "size=9 size=4.5 size=-4 size=260 size=4294967300 rules=easy target=100 target=4 \
        target=1048576 theme=pink controls=all record=hello";
    for attribute in bad.split(' ').chain([&*long_seed]) {
        let name = attribute.split('=').next().unwrap();
        let names_it = |effects: &[Effect]| {
            let mut errors = events(effects);
            errors.retain(|event| *event != HostEvent::Change);
            matches!(&errors[..], [HostEvent::Error(message)] if message.starts_with(name))
        };
        let mut tab = Tab::fresh(attribute);
        assert!(names_it(&tab.opening), "{attribute}: {:?}", tab.opening);
        tab.play(1);
        assert_eq!((tab.game().rules(), tab.game().move_count()), (Rules::default(), 1));

        let before = tab.whole();
        configure(&mut tab, "");
        assert!(names_it(&configure(&mut tab, attribute)), "{attribute}, live");
        assert_eq!(events(&configure(&mut tab, &format!("{attribute} readonly"))), []);
        assert_eq!(tab.whole(), before, "{attribute}");
    }
}

#[test]
fn changes_apply_live_and_lose_no_game() {
    let mut tab = Tab::fresh("");
    tab.play(5);
    let before = tab.whole();
    configure(&mut tab, "theme=dark controls=none lang=zh-Hans");
    assert_eq!((tab.theme(), tab.whole()), (Theme::Dark, before.clone()));
    configure(&mut tab, "size=6");
    assert_eq!(tab.game().rules().size(), 6);
    configure(&mut tab, "");
    assert_eq!(tab.whole(), before);
    configure(&mut tab, "target=32");
    assert_eq!(tab.game().rules().target(), 32);
    configure(&mut tab, "");
    assert_eq!(tab.game().rules().target(), 2048);
}

#[test]
fn an_attribute_wins_over_the_players_choice() {
    let memory = Memory::default();
    let mut tab = Tab::with(&memory, "theme=stone size=5 lang=en");
    for (name, value) in [("theme", "dark"), ("size", "3"), ("lang", "zh-Hans")] {
        tab.send(choose(name, value));
    }
    let shown = |tab: &Tab| (tab.theme(), tab.game().rules().size(), tab.language() == Some("en"));
    assert_eq!(shown(&tab), (Theme::Stone, 5, true));
    assert_eq!(shown(&Tab::open(&memory)), (Theme::Dark, 3, false));
}

#[test]
fn a_record_attribute_shows_a_replay_for_as_long_as_it_is_there() {
    let mut game = dealt(RuleSet::Brisk, 5, "shown");
    play_until(&mut game, 20);
    let record = format!("record={}", game.to_record());
    let mut tab = Tab::fresh(&record);
    tab.send(Event::Seek(5));
    configure(&mut tab, &format!("{record} size=6"));
    assert_eq!((tab.mode(), tab.game().move_count()), (Mode::Replay, 5));
    configure(&mut tab, "size=6");
    assert_eq!((tab.mode(), tab.game().rules().size()), (Mode::Own, 6));
}
