//! Seeded damage to real files: the readers refuse or read, and what they read prints back.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::to_yaml;
use crate::Problem;
use crate::host::Input;
use crate::message::Language;

/// The text with a few pieces cut, doubled or replaced by signs that parsers trip on.
pub fn damaged(text: &str, random: &mut ChaCha8Rng) -> Vec<u8> {
    const SPLINTERS: [&str; 20] = [
        "\n", "\t", ":", "- ", "[", "}", "\"", "'", "*", "&a ", "#", "---\n", "\u{a0}", "я", "9", ",", ";", "!",
        " text: ", "\u{2028}",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.random_range(0..3) {
        let at = random.random_range(0..bytes.len());
        let end = bytes.len().min(at + random.random_range(0..4));
        let insert = match random.random_range(0..8) {
            0 => vec![random.random()],
            1 => bytes[at..bytes.len().min(at + 30)].to_vec(),
            _ => SPLINTERS[random.random_range(0..SPLINTERS.len())].into(),
        };
        bytes.splice(at..end, insert);
    }
    bytes
}

fn assert_prints_back(problem: &Problem) {
    let again = &Problem::from_yaml(&to_yaml(problem)).unwrap()[0];
    assert_eq!(again.rules, problem.rules);
    assert_eq!(again.start, problem.start);
    assert_eq!(again.range, problem.range);
    assert_eq!(again.questions, problem.questions);
    assert_eq!(again.about.id, problem.about.id);
}

#[test]
fn a_damaged_file_is_refused_with_its_line_or_prints_back_the_same() {
    let samples: Vec<&str> = include_str!("../../tests/data/unusual.yaml").split("---\n").skip(1).collect();
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let mut read = 0;
    let mut refused = 0;
    for sample in samples.iter().cycle().take(4_000) {
        let Ok(text) = (Input { name: String::new(), bytes: damaged(sample, random) }).text(u64::MAX) else { continue };
        match Problem::from_yaml(&text) {
            Ok(problems) => {
                for problem in problems {
                    assert_prints_back(&problem);
                    read += usize::from(text != *sample);
                }
            }
            Err(error) => {
                assert!(error.to_string().starts_with("input:"), "{error}");
                let russian = error.text(Language::Ru);
                assert!(russian.starts_with("input, строка ") && !russian.contains("expected"), "{russian}");
                refused += 1;
            }
        }
    }
    assert!(read > 100 && refused > 1_000, "{read} damaged files read and {refused} refused");
}
