//! Translated text. build.rs makes the tables from `lang/*.txt`.

use crate::engine::codec::{decimal, parse_decimal};

/// A set of strings. There are two, so that each wasm module carries only its own.
pub trait Phrase: Copy {
    /// The keys, one a line.
    const KEYS: &'static str;
    /// For each language, the strings, one a line.
    const TABLES: &'static [&'static str];
    fn index(self) -> usize;
}

struct Facts {
    tag: &'static str,
    name: &'static str,
    serves: &'static str,
    digit_group: &'static str,
    plurals: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the built-in languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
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
        P::TABLES[self.0].split('\n').nth(index).unwrap_or_default()
    }

    /// A string with `values` in place of `{0}`, `{1}` and so on.
    pub fn fill<P: Phrase>(self, phrase: P, values: &[&str]) -> String {
        substitute(self.text(phrase), values)
    }

    /// The plural form for `count`, with the count in place of `{0}`.
    pub fn count<P: Phrase>(self, phrase: P, count: u64) -> String {
        let forms = self.text(phrase).split('|');
        let form = forms.take(plural_form(self.facts().plurals, count) + 1).last();
        substitute(form.unwrap_or_default(), &[&self.number(count)])
    }

    pub fn number(self, value: u64) -> String {
        let digits = decimal(value);
        let mut grouped = String::new();
        for (index, digit) in digits.bytes().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push_str(self.facts().digit_group);
            }
            grouped.push(digit.into());
        }
        grouped
    }
}

fn plural_form(rules: &str, count: u64) -> usize {
    let digits = decimal(count);
    let form_if_matching = |rule: &str| {
        let (pattern, form) = rule.split_once(':')?;
        let matches =
            pattern.strip_prefix('*').map_or(pattern == digits, |end| digits.ends_with(end));
        parse_decimal(form.as_bytes()).filter(|_| matches)
    };
    rules.split(' ').find_map(form_if_matching).unwrap_or(0) as usize
}

/// One pass, so that a value that looks like a placeholder stays as it is.
fn substitute(template: &str, values: &[&str]) -> String {
    let mut pieces = template.split('{');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for (digit, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = parse_decimal(digit.as_bytes()).and_then(|index| values.get(index as usize));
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
        let rules = "*11:2 *12:2 *13:2 *14:2 *1:0 *2:1 *3:1 *4:1 *:2";
        let forms = [1, 2, 5, 11, 21, 104, 112].map(|count| plural_form(rules, count));
        assert_eq!(forms, [0, 1, 2, 2, 0, 1, 2]);
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        assert_eq!(substitute("{1} and {0}!", &["{1}", "b"]), "b and {1}!");
    }
}
