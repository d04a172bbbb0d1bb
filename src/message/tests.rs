//! The catalogue and the message files agree, in every language.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Resource};
use strum::{VariantArray, VariantNames};

use super::language::PAGE_WORDS;
use super::{Language, Message};

/// One message as a file words it.
struct Words {
    /// The names of the attributes, such as `hint`.
    attributes: Vec<&'static str>,
    /// The whole source text, with the id.
    text: String,
}

fn entries(source: &'static str) -> BTreeMap<&'static str, Words> {
    let mut entries = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|attribute| attribute.id.name).collect();
        let text = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        entries.insert(id, Words { attributes, text });
    }
    entries
}

fn assert_uses_only(fields: &[&str], text: &str) {
    for used in text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap()) {
        assert!(fields.contains(&used), "there is no value `{used}` for {text}");
    }
}

/// Whether a message has letters of its own, outside the braces that hold its values.
fn has_words(text: &str) -> bool {
    let (_id, words) = text.split_once('=').unwrap();
    let mut outside_braces = words.split('{').map(|part| part.rsplit('}').next().unwrap());
    outside_braces.any(|part| part.contains(char::is_alphabetic))
}

#[test]
fn the_pages_words_replace_real_messages_and_name_no_flag() {
    for (id, Words { text, .. }) in entries(PAGE_WORDS) {
        let index =
            Message::VARIANTS.iter().position(|code| *code == id).unwrap_or_else(|| panic!("nothing says `{id}`"));
        assert_uses_only(Message::FIELDS[index], &text);
        assert!(!text.contains("--") && !text.contains("kamni "), "{text}");
    }
}

#[test]
fn every_code_has_words_in_every_language_that_use_only_its_values() {
    for language in Language::VARIANTS {
        let entries = entries(language.source());
        for (code, fields) in Message::VARIANTS.iter().zip(Message::FIELDS) {
            let Words { text, .. } = entries.get(code).unwrap_or_else(|| panic!("`{code}` lacks {language:?}"));
            assert_uses_only(fields, text);
        }
    }
}

#[test]
fn the_languages_have_the_same_messages_and_hints() {
    let ru = entries(Language::Ru.source());
    let en = entries(Language::En.source());
    assert_eq!(ru.keys().collect::<Vec<_>>(), en.keys().collect::<Vec<_>>());
    for (id, Words { attributes, text }) in &ru {
        // Only the page shows labels, and it is in Russian.
        assert!(attributes.iter().filter(|name| **name != "label").eq(&en[id].attributes), "{id}");
        let is_looked_up = ["help-", "recipe-", "choice-"].iter().any(|prefix| id.starts_with(prefix));
        assert!(is_looked_up || Message::VARIANTS.contains(id), "nothing says `{id}`");
        assert!(!has_words(text) || text.contains(|c| matches!(c, 'А'..='я')), "`{id}` is not in Russian");
    }
}

#[test]
fn nouns_and_verbs_agree_with_numbers() {
    let marked = |language| [1, 2, 5, 11, 21, 112].map(|count| Message::Marked { count }.text(language));
    assert_eq!(
        marked(Language::Ru).join("; "),
        "Проверена 1 работа; Проверены 2 работы; Проверено 5 работ; Проверено 11 работ; Проверена 21 работа; \
         Проверено 112 работ"
    );
    assert_eq!(marked(Language::En)[..2], ["Marked 1 pupil", "Marked 2 pupils"]);
}
