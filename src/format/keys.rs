//! The keys of the format.

#[rustfmt::skip]
pub const KEYS: &[&str] = &[
    "version", "id", "source", "family", "description", "level", "variant", "pupil",
    "players", "objects", "params", "where", "board", "start", "range", "moves", "no_repeat", "end", "win", "counting", "questions",
];
pub const MIX_KEYS: &[&str] = &["version", "family", "description", "level", "mix"];
pub const MOVE_KEYS: &[&str] = &["do", "once", "by", "text"];
pub const TEST_KEYS: &[&str] = &["when", "text"];
pub const QUESTION_KEYS: &[&str] = &["task", "when", "ask", "order", "start", "range", "answer"];
/// The keys whose values are free text.
pub const TEXT_KEYS: &[&str] = &["id", "source", "text", "pupil", "description", "family"];

/// The newest version of the format that this build reads. A problem is written in the oldest that holds it.
pub const VERSION: i64 = 2;
