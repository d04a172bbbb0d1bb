//! The use cases as a front end with no disk and one thread sees them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::generate::{ClassSet, generate};
use super::{Games, MANIFEST_FILE, Manifest, Printing, Pupils, Selection, grade};
use crate::classroom::Choices;
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::render::OutputFormat::{Csv, Html, Md, Moodle, Practice};
use crate::testing::{StrictSink, Unwatched};
use crate::{Error, Result};

fn class_set() -> ClassSet {
    let roster = Some(Pupils::File(Input::new("class.txt", "Ли Ян\nКим Ия\nЦой Лев"), Choices::default()));
    let printing = Printing { formats: vec![Md, Html, Practice, Moodle, Csv], roster, ..Printing::default() };
    ClassSet { selection: Selection { seed: 7, ..Selection::default() }, printing, ..ClassSet::default() }
}

fn made_on(threads: usize) -> StrictSink {
    let mut files = StrictSink::default();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| generate(Games::Usual, class_set(), &mut files, &Unwatched)).unwrap();
    files
}

#[test]
fn a_class_goes_from_its_list_to_its_marks_in_memory_on_one_thread() {
    let files = made_on(1);
    assert!(files == made_on(3));
    let file = |name: &str| Input::new(name, files.0[name].0.clone());
    let marker = grade::Marker::open(file("variants.yaml"), None, &Printing::default(), &Unwatched).unwrap();
    let graded = marker.mark_tables(&marker.read(&[file("answers.csv")], &Choices::default()).unwrap(), None).unwrap();
    assert_eq!(Vec::from_iter(graded.works.iter().map(|work| work.score)), [Some(3); 3]);
}

#[test]
fn every_file_is_closed_and_is_in_the_manifest() {
    let files = made_on(1).0;
    let manifest = Manifest::parse(str::from_utf8(&files[MANIFEST_FILE].0).unwrap());
    assert!(files.contains_key("pictures/01-1.svg") && files.contains_key("responses.xlsx"));
    for (name, (bytes, is_closed)) in &files {
        let hash = (name != MANIFEST_FILE).then(|| Manifest::hash(&bytes[..]).unwrap());
        assert_eq!((manifest.hash_of(name), *is_closed), (hash.as_deref(), true), "{name}");
    }
}

struct CancelsAt(Stage, AtomicUsize);

impl Monitor for CancelsAt {
    fn progress(&self, stage: Stage, done: usize, total: usize) -> Result<()> {
        assert!(done <= total);
        if stage != self.0 {
            return Ok(());
        }
        self.1.fetch_add(1, Ordering::Relaxed);
        Err(Error::unmet(Message::Cancelled))
    }

    fn note(&self, _: Message) {}
}

#[test]
fn the_work_stops_as_soon_as_it_is_cancelled() {
    for stage in [Stage::Solving, Stage::Writing] {
        let (monitor, mut files) = (CancelsAt(stage, AtomicUsize::new(0)), StrictSink::default());
        let error = generate(Games::Usual, class_set(), &mut files, &monitor).err().unwrap();
        assert_eq!((error.code(), monitor.1.into_inner()), ("cancelled", 1));
        assert!(!files.0.contains_key("variants.yaml"));
    }
}
