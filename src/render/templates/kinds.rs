//! Keeps an edited template from giving one rule the words of another.
//!
//! The templates of the first release end their chains over kinds in an `else` that prints a real
//! phrase, and teachers' copies still do. So before such a copy is run, each kind in the facts must
//! be one that it names, or one that its `else` was written for.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::message::Message;
use crate::{Error, Result};

/// A choice between kinds that one template makes. A new rule key is a new row, with no kinds in it.
struct Chain {
    template: &'static str,
    /// Where the kind is in the facts: the keys of the maps that hold it, and its own key.
    parents: &'static str,
    key: &'static str,
    /// The kinds that the first release names, and those that it leaves to `else`. These never change.
    named: &'static str,
    otherwise: &'static str,
}

const fn chain(
    template: &'static str,
    (parents, key): (&'static str, &'static str),
    named: &'static str,
    otherwise: &'static str,
) -> Chain {
    Chain { template, parents, key, named, otherwise }
}

const ACTIONS: &str = "add take multiply divide add_share take_share add_other take_other multiply_by_other square \
                       add_square take_all add_range take_range multiply_range take_any";
const SUBJECTS: &str = "only chosen other first second third sum product some every";
const SLIPS: &str = "any_for_all faster_win_kept strict forgot_move forgot_pile rounding ignored_win";
const ASKS: &str = "min max two_smallest two_largest min_max sum product count middle two_middle";

#[rustfmt::skip]
const CHAINS: &[Chain] = &[
    chain("moves.tera", ("moves", "kind"), "text pass changes", "formula"),
    chain("moves.tera", ("changes", "action"), ACTIONS, "take_up_to_half"),
    chain("moves.tera", ("changes", "place"), "only chosen larger smaller first second", "third"),
    chain("moves.tera", ("changes", "rounding"), "down exact", "up"),
    chain("clauses.tera", ("guard end win lose", "kind"), "text formula", "checks"),
    chain("clauses.tera", ("checks", "subject"), SUBJECTS, "gain"),
    chain("clauses.tera", ("checks", "relation"), "at_least at_most equal even remainder prime", "versus"),
    chain("clauses.tera", ("checks", "sign"), ">= > <= < !=", "=="),
    chain("questions.tera", ("piles", "kind"), "number unknown", "formula"),
    chain("questions.tera", ("alternatives", "kind"), "within any mistake trap", "stuck"),
    chain("questions.tera", ("questions", "ask"), ASKS, "one two three all"),
    chain("statement.md.tera", ("statement", "no_repeat"), "opponent", "own"),
    chain("statement.md.tera", ("statement", "notation"), "a b c x y * // % ceil abs is_prime and or not ==", "!="),
    chain("solution.md.tera", ("statement", "no_repeat"), "opponent", "own"),
    chain("reasoning.tera", ("alternatives", "kind"), "within any stuck mistake", "trap"),
    chain("reasoning.tera", ("slips slip", "kind"), SLIPS, "ignored_bar"),
    chain("program.py.tera", ("questions", "ask"), ASKS, "one two three all"),
];

/// The additions of format 2 that a template must name to be trusted with them. A copy from the first
/// release would pass over each in silence.
const ADDITIONS: &[(&str, &str)] = &[
    ("moves.tera", "own_moves"),
    ("questions.tera", "one_start unknown_in_rules descending"),
    ("statement.md.tera", "own_moves unknown_in_rules"),
    ("solution.md.tera", "one_start choice"),
    ("groups.md.tera", "own_moves one_start"),
    ("reasoning.tera", "own_moves"),
    ("argument.md.tera", "one_start line choice"),
    ("hints.md.tera", "one_start"),
    ("program.py.tera", "line descending"),
    ("practice.js", "one_start choice unknown_in_rules plane players"),
];

/// An addition, the words that it replaces, and what a template that has those words must call.
const WORDS: [(&str, &[&str], &str); 4] = [
    ("players", &["Пет", "Ван"], "| cast"),
    ("objects", &["камн", "камен"], "| cast"),
    ("objects", &["куч"], "scene()"),
    ("plane", &["куч", "камн", "камен"], "scene()"),
];

fn names(text: &str, kind: &str) -> bool {
    ['"', '\'', '`'].iter().any(|quote| text.contains(&format!("{quote}{kind}{quote}")))
}

fn knows(template: &str, text: &str, addition: &str) -> bool {
    let must_name = ADDITIONS.iter().any(|(own, additions)| *own == template && has_word(additions, addition));
    let is_stuck = |(own, words, call): &(&str, &[&str], &str)| {
        *own == addition
            && template.ends_with(".tera")
            && words.iter().any(|word| text.contains(word))
            && !text.contains(call)
    };
    names(text, addition) || !(must_name || WORDS.iter().any(is_stuck))
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

impl Chain {
    fn is_known(&self, kind: &str, text: &str) -> bool {
        let names = |kind: &str| names(text, kind);
        // A teacher who has written the chain anew has their own ways to tell the old kinds apart.
        let is_rewritten = || {
            let (kept, gone): (Vec<_>, Vec<_>) = self.named.split(' ').partition(|kind| names(kind));
            kept.len() <= gone.len()
        };
        names(kind) || has_word(self.otherwise, kind) || (has_word(self.named, kind) && is_rewritten())
    }
}

/// Fails if an `edited` template doesn't know some kind in the `facts`, which are given under the name `parent`.
pub fn check(edited: &BTreeMap<&str, String>, parent: &str, facts: &Value) -> Result<()> {
    let fields = match facts {
        Value::Array(items) => return items.iter().try_for_each(|item| check(edited, parent, item)),
        Value::Object(fields) => fields,
        _ => return Ok(()),
    };
    for addition in fields.get("additions").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str) {
        if let Some((template, _)) = edited.iter().find(|(template, text)| !knows(template, text, addition)) {
            return Err(Error::input(Message::UnknownKind { kind: addition.to_owned() }).in_file(template));
        }
    }
    for chain in CHAINS.iter().filter(|chain| has_word(chain.parents, parent)) {
        let Some((text, value)) = edited.get(chain.template).zip(fields.get(chain.key)) else { continue };
        let kinds = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        if let Some(kind) = kinds.iter().filter_map(Value::as_str).find(|kind| !chain.is_known(kind, text)) {
            return Err(Error::input(Message::UnknownKind { kind: kind.to_owned() }).in_file(chain.template));
        }
    }
    fields.iter().try_for_each(|(key, value)| check(edited, key, value))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_kind_of_a_later_release_must_be_named_by_any_edited_template() {
        let facts = json!({ "moves": [{ "kind": "changes", "changes": [{ "action": "cube", "place": "only" }] }] });
        let code = |text: &str| {
            check(&BTreeMap::from([("moves.tera", text.to_owned())]), "statement", &facts)
                .err()
                .map(|error| error.code())
        };
        let released = include_str!("../../../tests/data/templates-1/moves.tera");
        assert_eq!([code(released), code("words of my own")], [Some("unknown-kind"); 2]);
        assert_eq!(code(&released.replace("\"square\"", "'cube'")), None);
        assert_eq!(code(&released.replace("\"square\"", "`cube`")), None);
    }
}
