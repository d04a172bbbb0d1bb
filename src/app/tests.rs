//! The use cases as a front end with no disk and one thread sees them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::grade::Marker;
use super::{MANIFEST_FILE, Manifest, Materials, RECORD_FILE, Request, Run, Seed, StoredRun, assemble, export};
use crate::classroom::{Choices, Day, Delivery};
use crate::host::{Input, Monitor, Stage, Unwatched};
use crate::message::Message;
use crate::question::Pupil;
use crate::render::OutputFormat::{Csv, Html, Md, Moodle, Practice, Test};
use crate::testing::StrictSink;
use crate::{Error, Result};

fn generate(files: &mut StrictSink, monitor: &dyn Monitor) -> Result<()> {
    let request =
        Request { seed: Some(Seed(7)), formats: vec![Md, Html, Practice, Test, Moodle, Csv], ..Request::default() };
    let pupils = Some(["Ли Ян", "Ким Ия", "Цой Лев"].map(|name| Pupil::named(name.to_owned())).into());
    let run = assemble(request, Materials { pupils, ..Materials::default() }, monitor)?.run;
    export(run, None, files, monitor).map(drop)
}

fn made_on(threads: usize) -> StrictSink {
    let mut files = StrictSink::default();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| generate(&mut files, &Unwatched)).unwrap();
    files
}

#[test]
fn a_class_goes_from_its_list_to_its_marks_in_memory_on_one_thread() {
    let files = made_on(1);
    assert!(files == made_on(3));
    let file = |name: &str| Input::new(name, files.0[name].0.clone());
    let run = Run::open(StoredRun::read(file("variants.yaml"), Some(file(RECORD_FILE))).unwrap(), &Unwatched).unwrap();
    let mut marker = Marker::new(&run, Day::of_timestamp(0), &Unwatched).unwrap();
    // `answers.csv` is the run's own key, so each pupil gets all three points.
    let answers = marker
        .read(&Delivery { files: vec![file("answers.csv")], ..Delivery::default() }, &Choices::default())
        .unwrap();
    let graded = marker.take_in(&answers).unwrap();
    let scores: Vec<_> = graded.works.iter().map(|work| work.score).collect();
    assert_eq!(scores, [Some(3); 3]);
}

#[test]
fn every_file_is_closed_and_is_in_the_manifest() {
    let files = made_on(1).0;
    let manifest = Manifest::parse(str::from_utf8(&files[MANIFEST_FILE].0).unwrap());
    assert!(files.contains_key("pictures/01-1.svg") && files.contains_key("responses.xlsx"));
    for (name, (bytes, is_closed)) in &files {
        let hash = (name != MANIFEST_FILE && name != RECORD_FILE).then(|| Manifest::hash(&bytes[..]).unwrap());
        assert_eq!((manifest.hash_of(name), *is_closed), (hash.as_deref(), true), "{name}");
    }
}

struct CancelsAt {
    stage: Stage,
    refusals: AtomicUsize,
}

impl Monitor for CancelsAt {
    fn progress(&self, stage: Stage, done: usize, total: usize) -> Result<()> {
        assert!(done <= total);
        if stage != self.stage {
            return Ok(());
        }
        self.refusals.fetch_add(1, Ordering::Relaxed);
        Err(Error::unmet(Message::Cancelled))
    }

    fn note(&self, _: Message) {}
}

#[test]
fn the_work_stops_as_soon_as_it_is_cancelled() {
    for stage in [Stage::Solving, Stage::Writing] {
        let monitor = CancelsAt { stage, refusals: AtomicUsize::new(0) };
        let mut files = StrictSink::default();
        let error = generate(&mut files, &monitor).err().unwrap();
        assert_eq!((error.code(), monitor.refusals.into_inner()), ("cancelled", 1));
        assert!(!files.0.contains_key("variants.yaml"));
    }
}
