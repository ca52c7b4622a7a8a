//! Compiles `lang/*.txt` into tables, and fails on a string that any language lacks.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const REFERENCE: &str = "en";
/// Each section of a file, and the enum that names its strings.
const SECTIONS: [(&str, &str); 2] = [("game", "Text"), ("panels", "PanelText")];
/// Checked like the others, but read by the loader, which must speak when no wasm can.
const LOADER_SECTION: &str = "loader";

struct Language {
    tag: String,
    /// Section, key and text, in file order.
    entries: Vec<[String; 3]>,
}

impl Language {
    fn read(path: &Path) -> Self {
        let tag = path.file_stem().unwrap().to_string_lossy().into_owned();
        let mut language = Self { tag, entries: Vec::new() };
        let mut section = "";
        let source = fs::read_to_string(path).unwrap() + &drafts();
        for line in source.trim_start_matches('\u{feff}').lines().map(str::trim) {
            if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                section = name;
            } else if !line.is_empty() && !line.starts_with('#') {
                let (key, text) =
                    line.split_once('=').unwrap_or_else(|| language.fail("no = in", line));
                if language.keys(section).any(|known| known == key.trim()) {
                    language.fail("repeats", key);
                }
                let text = text.trim().replace("\\s", " ");
                language.entries.push([section.into(), key.trim().into(), text]);
            }
        }
        language
    }

    fn keys(&self, section: &str) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(move |[known, ..]| known == section).map(|[_, key, _]| &**key)
    }

    fn text(&self, section: &str, key: &str) -> &str {
        let entry = self.entries.iter().find(|entry| entry[0] == section && entry[1] == key);
        let text = entry.map(|[.., text]| text).filter(|text| !text.is_empty());
        text.unwrap_or_else(|| self.fail(&format!("[{section}] lacks"), key))
    }

    fn check_against(&self, reference: &Self) {
        for section in SECTIONS.map(|(section, _)| section).into_iter().chain([LOADER_SECTION]) {
            for key in reference.keys(section) {
                if placeholders(self.text(section, key))
                    != placeholders(reference.text(section, key))
                {
                    self.fail("has other placeholders than English in", key);
                }
            }
            if let Some(extra) =
                self.keys(section).find(|key| reference.keys(section).all(|known| known != *key))
            {
                self.fail("has the unknown string", extra);
            }
        }
    }

    fn fail(&self, problem: &str, subject: &str) -> ! {
        panic!("lang/{}.txt {problem} `{subject}`", self.tag)
    }
}

/// Strings that are not yet translated: `lang/drafts/*.txt` extend every language.
fn drafts() -> String {
    let entries = fs::read_dir("lang/drafts").into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| format!("\n{}", fs::read_to_string(path).unwrap())).collect()
}

fn placeholders(text: &str) -> BTreeSet<char> {
    text.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect()
}

fn camel_case(key: &str) -> String {
    key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn section_code(section: &str, name: &str, languages: &[Language]) -> String {
    let keys: Vec<&str> = languages[0].keys(section).collect();
    let variants: Vec<String> = keys.iter().map(|key| camel_case(key)).collect();
    let table = |language: &Language| {
        keys.iter().map(|key| language.text(section, key)).collect::<Vec<_>>().join("\n")
    };
    let tables: Vec<String> = languages.iter().map(table).collect();
    format!(
        "/// The strings of the `[{section}]` section of `lang/*.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum {name} {{ {} }}
        impl Phrase for {name} {{
            const KEYS: &'static str = {:?};
            const TABLES: &'static [&'static str] = &{tables:?};
            fn index(self) -> usize {{ self as usize }}
        }}\n",
        variants.join(", "),
        keys.join("\n"),
    )
}

fn main() {
    println!("cargo::rerun-if-changed=lang");
    let paths = fs::read_dir("lang").unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt"));
    let mut languages: Vec<Language> = files.map(|path| Language::read(&path)).collect();
    languages.sort_by_key(|language| (language.tag != REFERENCE, language.tag.clone()));

    let mut code = String::from("const LANGUAGES: &[Facts] = &[\n");
    for language in &languages {
        language.check_against(&languages[0]);
        let [name, serves, digit_group, plurals] =
            ["name", "serves", "digit-group", "plurals"].map(|key| language.text("", key));
        writeln!(
            code,
            "Facts {{ tag: {:?}, name: {name:?}, serves: {:?}, digit_group: {digit_group:?}, plurals: {plurals:?} }},",
            language.tag,
            serves.to_lowercase(),
        )
        .unwrap();
    }
    code += "];\n";
    for (section, name) in SECTIONS {
        code += &section_code(section, name, &languages);
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("languages.rs"), code).unwrap();
}
