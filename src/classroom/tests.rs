//! Seeded damage to tables: the readers refuse or read, and lose no row unannounced.

use std::sync::Mutex;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::format::tests::damaged;
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::Templates;
use crate::render::spreadsheet::workbook;
use crate::testing::{Unwatched, solved};

fn variants() -> Vec<Variant> {
    Variant::number_all(solved(include_str!("../../tests/data/demos.yaml")), Some(1))
}

#[derive(Default)]
struct RowsLeftOut(Mutex<Vec<usize>>);

impl Monitor for RowsLeftOut {
    fn progress(&self, _: Stage, _: usize, _: usize) -> crate::Result<()> {
        Ok(())
    }

    fn note(&self, note: Message) {
        if let Message::RowNotMarked { row, .. } = note {
            self.0.lock().unwrap().push(row);
        }
    }
}

#[test]
fn a_damaged_table_is_refused_or_every_row_is_accounted_for() {
    let (variants, templates) = (variants(), Templates::load(None).unwrap());
    let slots = Slot::all(&variants);
    let samples = [
        "№;ФИО;Вариант;19;20;21\n1;Ли Ян;1;18;31,34;30\n2;Ким Ия;2;14;\"7; 13\";12\n",
        "Класс;ФИО;Вариант;19;20;21\n11 класс;Ли Ян;1;18;31 34;30\n11;Ким Ия;2;14;7 13;12\n",
        "Ли Ян;1;18;31 34;30\nФИО;Вариант;19;20;21\nКим Ия;2;14;7 13;12\n",
        "Ли Ян 18 31 34 30\n2 14 7 13 12\n",
    ];
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut marked, mut followed) = (0, 0);
    for sample in samples.iter().cycle().take(3_000) {
        let (file, left_out) = (Input::new("answers", damaged(sample, random)), RowsLeftOut::default());
        assert!(read_roster(&file).map_or(true, |roster| !roster.names.is_empty()));
        let Ok(responses) = read_responses(&file, &slots, &left_out) else { continue };
        let works = mark(&variants, &slots, &responses, &templates, &Unwatched).unwrap();
        marked += works.iter().filter(|work| work.score == Some(3)).count();
        let mut named = left_out.0.into_inner().unwrap();
        named.extend(works.iter().flat_map(|work| &work.rows));

        // The rows are counted in the file itself. An open quote makes one row of several lines.
        let text = file.text(u64::MAX).unwrap();
        if text.replace("\"7; 13\";", "").contains('"') {
            continue;
        }
        let is_a_pupils = |line: &str| !line.contains("ФИО") && sample.lines().any(|own| own == line);
        for (number, _) in (1..).zip(text.lines()).filter(|(_, line)| is_a_pupils(line)) {
            assert_eq!(named.iter().filter(|row| **row == number).count(), 1, "row {number} of\n{text}");
            followed += 1;
        }
    }
    assert!(marked > 1_000 && followed > 3_000, "{marked} marked, {followed} followed");
}

#[test]
fn a_cut_or_scratched_workbook_is_never_a_panic() {
    let titles = ["Вариант", "19", "20", "21"].map(|title| (title.to_owned(), 9));
    let whole = workbook("Лист", &titles, |sheet| sheet.write_row(1, 0, ["1", "18", "31 34", "30"]).map(drop)).unwrap();
    let slots = Slot::all(&variants());
    let is_read = |bytes: &[u8]| read_responses(&Input::new("answers", bytes), &slots, &Unwatched).is_ok();
    assert!(is_read(&whole));
    let mut refused = 0;
    for at in (4..whole.len()).step_by(61) {
        let mut scratched = whole.clone();
        scratched[at] ^= 0x55;
        refused += [&whole[..at], &scratched].into_iter().filter(|bytes| !is_read(bytes)).count();
    }
    assert!(refused > whole.len() / 61, "{refused}");
}
