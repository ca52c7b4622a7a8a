//! The names that Rust and the element's JavaScript must agree on.

use game2048::engine::Direction;
use game2048::input::Command;
use game2048::view::{Language, Text, Wording, bindings};

use crate::tab::Tab;

const MARKUP: &str = include_str!("../../../www/element/markup.js");
const FAILURE: &str = include_str!("../../../www/element/failure.js");
const ENGLISH: &str = include_str!("../../../lang/en.txt");

/// Each literal name between `before` and `after`.
fn names(before: &str, after: char) -> Vec<&'static str> {
    let found = MARKUP.split(before).skip(1).filter_map(|rest| rest.split(after).next());
    // The four direction buttons come from one template.
    let directions = MARKUP
        .contains(&format!("{before}${{direction}}"))
        .then_some(Direction::ALL.map(Direction::name));
    let names = Vec::from_iter(
        found.filter(|name| !name.contains('$')).chain(directions.into_iter().flatten()),
    );
    assert!(names.len() > 5, "{before}");
    names
}

#[test]
fn every_string_that_the_markup_names_exists() {
    for key in
        [names("data-text=\"", '"'), names("data-label=\"", '"'), names("label('", '\'')].concat()
    {
        assert!(Language::default().text_for_key::<Text>(key).is_some(), "{key}");
    }
}

#[test]
fn every_button_names_a_command() {
    for name in names("button('", '\'') {
        assert!(Command::from_name(name).is_some(), "{name}");
    }
}

#[test]
fn every_binding_has_its_one_element() {
    let ids = names("id=\"", '"');
    let wording = Wording { language: Language::default(), date: &|date| date.to_string() };
    for binding in bindings(&Tab::fresh(""), wording) {
        assert_eq!(ids.iter().filter(|id| **id == binding.id).count(), 1, "{}", binding.id);
    }
}

#[test]
fn the_loaders_own_english_is_that_of_the_language_file() {
    let section = ENGLISH.lines().skip_while(|line| *line != "[loader]").skip(1);
    let strings = Vec::from_iter(section.map_while(|line| line.split_once(" = ")));
    let source = FAILURE.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(!strings.is_empty());
    for (key, text) in strings {
        assert!(source.contains(&format!("{key}: '{text}'")), "{key}");
    }
}
