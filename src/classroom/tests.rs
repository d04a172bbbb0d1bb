//! Seeded damage to tables: the readers refuse or read, and lose no row unannounced.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::format::tests::damaged;
use crate::render::Templates;

#[test]
fn a_damaged_table_is_refused_or_every_row_is_accounted_for() {
    let mut problems = Problem::from_yaml(include_str!("../../tests/data/demos.yaml")).unwrap();
    (1..).zip(&mut problems).for_each(|(number, problem)| problem.labels.variant = Some(number));
    let (slots, templates) = (Slot::all(&problems), Templates::load(None).unwrap());
    let samples = [
        "№;ФИО;Вариант;19;20;21\n1;Ли Ян;1;18;31,34;30\n2;Ким Ия;2;14;\"7; 13\";12\n",
        "Ли Ян 18 31 34 30\n2 14 7 13 12\n",
    ];
    let (file, random) = (tempfile::NamedTempFile::new().unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
    let mut marked = 0;
    for sample in samples.iter().cycle().take(1_500) {
        std::fs::write(file.path(), damaged(sample, random)).unwrap();
        assert!(read_roster(file.path()).map_or(true, |roster| !roster.names.is_empty()));
        let Ok(responses) = read_responses(file.path(), &slots) else { continue };
        let works = mark(&problems, &slots, &responses, &templates).unwrap();
        assert_eq!(works.iter().map(|work| work.rows.len()).sum::<usize>(), responses.len());
        marked += works.iter().filter(|work| work.score == Some(3)).count();
    }
    assert!(marked > 1_000, "{marked}");
}

#[test]
fn a_cut_or_scratched_workbook_is_never_a_panic() {
    let problems = Problem::from_yaml(include_str!("../../tests/data/demos.yaml")).unwrap();
    let whole = key_xlsx(&problems, &Templates::load(None).unwrap().labels).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut refused = 0;
    for at in (4..whole.len()).step_by(61) {
        let mut scratched = whole.clone();
        scratched[at] ^= 0x55;
        for bytes in [&whole[..at], &scratched] {
            std::fs::write(file.path(), bytes).unwrap();
            refused += usize::from(read_responses(file.path(), &Slot::all(&problems)).is_err());
        }
    }
    assert!(refused > whole.len() / 61, "{refused}");
}
