//! Translated text. build.rs makes the tables from `lang/*.txt`.

use std::cell::{Cell, RefCell};

/// A set of strings. There are two, so that each wasm module carries only its own.
pub trait Phrase: Copy {
    const SECTION: &'static str;
    /// The keys, one a line.
    const KEYS: &'static str;
    /// For English, and outside a browser for every language: the strings, one a line.
    const BUILT_IN: &'static [&'static str];
    fn index(self) -> usize;
}

/// Gives a language's strings for the keys of a section, once they have been downloaded.
type Downloads = fn(tag: &str, section: &str, keys: &str) -> Option<String>;

/// One section of one language. It lasts as long as the program.
struct Table {
    language: Language,
    section: &'static str,
    strings: &'static [&'static str],
}

thread_local! {
    static DOWNLOADS: Cell<Downloads> = Cell::new(|_, _, _| None);
    static TABLES: RefCell<Vec<Table>> = const { RefCell::new(Vec::new()) };
}

struct Facts {
    tag: &'static str,
    name: &'static str,
    serves: &'static str,
    digit_group: &'static str,
    /// The smallest number whose digits are grouped.
    group_from: u64,
    /// A number, or `*` and its last digits, and the form that it takes. The first match wins.
    plurals: &'static [(&'static str, usize)],
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the languages of `lang/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Says where to find the strings that aren't built in.
    pub fn use_downloads(downloads: Downloads) {
        DOWNLOADS.set(downloads);
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language that serves a BCP 47 tag, or else English.
    pub fn for_tag(tag: &str) -> Self {
        let tag = tag.to_ascii_lowercase();
        let (mut found, mut found_length) = (Self::default(), 0);
        for language in Self::all() {
            for served in language.facts().serves.split(' ') {
                let rest = tag.as_bytes().strip_prefix(served.as_bytes());
                if matches!(rest, Some([] | [b'-', ..])) && served.len() > found_length {
                    (found, found_length) = (language, served.len());
                }
            }
        }
        found
    }

    fn facts(self) -> &'static Facts {
        &LANGUAGES[self.0]
    }

    pub fn tag(self) -> &'static str {
        self.facts().tag
    }

    /// The language's own name for itself.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn text<P: Phrase>(self, phrase: P) -> &'static str {
        self.line::<P>(phrase.index())
    }

    /// The string that markup names by its key.
    pub fn text_for_key<P: Phrase>(self, key: &str) -> Option<&'static str> {
        Some(self.line::<P>(P::KEYS.split('\n').position(|known| known == key)?))
    }

    fn line<P: Phrase>(self, index: usize) -> &'static str {
        let line = |language: Self| language.strings::<P>()?.get(index).copied();
        let own = line(self).filter(|text| !text.is_empty());
        own.or_else(|| line(Self::default())).unwrap_or_default()
    }

    fn strings<P: Phrase>(self) -> Option<&'static [&'static str]> {
        TABLES.with_borrow_mut(|tables| {
            let is_wanted = |table: &&Table| table.language == self && table.section == P::SECTION;
            if let Some(table) = tables.iter().find(is_wanted) {
                return Some(table.strings);
            }
            let lines = match P::BUILT_IN.get(self.0) {
                Some(lines) => lines,
                None => &*DOWNLOADS.get()(self.tag(), P::SECTION, P::KEYS)?.leak(),
            };
            let strings = &*Vec::from_iter(lines.split('\n')).leak();
            tables.push(Table { language: self, section: P::SECTION, strings });
            Some(strings)
        })
    }

    /// A string with `values` in place of `{0}`, `{1}` and so on.
    pub fn fill<P: Phrase>(self, phrase: P, values: &[&str]) -> String {
        substitute(self.text(phrase), values)
    }

    /// The plural form for `count`, with the count in place of `{0}`.
    pub fn count<P: Phrase>(self, phrase: P, count: u64) -> String {
        let forms = self.text(phrase).split('|');
        let form = forms.take(self.facts().plural_form(count) + 1).last();
        substitute(form.unwrap_or_default(), &[&self.number(count)])
    }

    pub fn number(self, value: u64) -> String {
        self.facts().group(value)
    }
}

impl Facts {
    fn group(&self, value: u64) -> String {
        let digits = value.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.bytes().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) && value >= self.group_from {
                grouped.push_str(self.digit_group);
            }
            grouped.push(digit.into());
        }
        grouped
    }

    fn plural_form(&self, count: u64) -> usize {
        let digits = count.to_string();
        let matches = |pattern: &str| {
            pattern.strip_prefix('*').map_or(pattern == digits, |end| digits.ends_with(end))
        };
        self.plurals.iter().find(|(pattern, _)| matches(pattern)).map_or(0, |(_, form)| *form)
    }
}

/// One pass, so that a value that looks like a placeholder stays as it is.
fn substitute(template: &str, values: &[&str]) -> String {
    let mut pieces = template.split('{');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for (digit, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = digit.parse().ok().and_then(|index: usize| values.get(index));
        text.push_str(value.unwrap_or(&""));
        text.push_str(rest);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plural_rules_can_describe_a_slavic_language() {
        let plurals = &[("*11", 2), ("*12", 2), ("*1", 0), ("*2", 1), ("*4", 1), ("*", 2)];
        let facts = Facts { plurals, ..LANGUAGES[0] };
        let forms = [0, 1, 2, 5, 11, 21, 104, 112].map(|count| facts.plural_form(count));
        assert_eq!(forms, [2, 0, 1, 2, 2, 0, 1, 2]);
    }

    #[test]
    fn a_language_may_leave_four_digits_ungrouped() {
        let facts = Facts { digit_group: ".", group_from: 10_000, ..LANGUAGES[0] };
        let grouped = [2048, 9999, 10_000, 1_234_567].map(|value| facts.group(value));
        assert_eq!(grouped, ["2048", "9999", "10.000", "1.234.567"]);
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        assert_eq!(substitute("{1} and {0}!", &["{1}", "b"]), "b and {1}!");
    }
}
