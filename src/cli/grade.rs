//! `kamni grade`.

use std::path::{Path, PathBuf};

use super::disk::{self, Guarded, RunFiles, RunFolder};
use super::options::{self, ReadingArgs};
use super::terminal::{Finding, Terminal};
use super::values;
use crate::Result;
use crate::app::grade::{Graded, JOURNAL_FILE, Marker};
use crate::app::{self, Record, Run, Seed, retake};
use crate::classroom::{Day, Delivery, Reading, Repeats, Work};
use crate::format::VARIANTS_FILE;
use crate::host::Files;
use crate::message::Message;
use crate::question::Task;
use crate::render::OutputFormat;
use crate::render::volume_name;

const FEEDBACK_FILE: &str = "feedback.pdf";

#[derive(clap::Args)]
pub struct GradeArgs {
    #[arg(value_name = "RUN_DIR")]
    run: PathBuf,
    answers: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_delimiter = ',', value_parser = values::whole(0..=u32::from(u16::MAX)))]
    scale: Option<Vec<u32>>,
    #[arg(long, value_parser = values::repeats())]
    repeats: Option<Repeats>,
    #[arg(long, value_parser = values::date)]
    date: Option<Day>,
    #[arg(long)]
    feedback: bool,
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    retake: RetakeArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "retake")]
struct RetakeArgs {
    #[arg(long, value_name = "DIR")]
    retake: Option<PathBuf>,
    #[arg(long, requires = "retake")]
    force: bool,
    #[arg(short, long, requires = "retake", value_delimiter = ',', ignore_case = true, value_parser = values::format())]
    format: Vec<OutputFormat>,
    #[arg(long, requires = "retake", value_parser = values::whole(0..=u64::MAX))]
    seed: Option<u64>,
}

pub fn run(args: GradeArgs, terminal: &Terminal) -> Result<Finding> {
    let files = RunFiles::new(&args.run);
    let journal = args.out.clone().unwrap_or_else(|| files.beside(JOURNAL_FILE));
    let retake_folder = args.retake.folder(&files)?;
    // With `--out` the journal goes elsewhere, so the run's own folder needn't be writable.
    let may_be_read_only = args.out.is_some();
    let turn = files.take_turn(may_be_read_only, terminal)?;
    let delivery = disk::delivery(&args.answers)?;

    let mut run = files.open(args.out.as_deref(), terminal)?;
    // Only the marks go into this record later, so `--templates` doesn't change the stored request.
    let mut record = Record::of(&run);
    let mut related = Vec::new();
    if retake::is_retake(&run) || retake_folder.is_some() {
        related = files.related_to(&run, args.retake.retake.as_deref());
        retake::relate(&mut run, &related, disk::today())?;
    }
    if let Some(templates) = options::edited_templates(&args.templates)? {
        run.request.templates = templates;
    }
    let mut marker = Marker::new(&run, disk::today(), terminal)?;
    let graded = args.mark(&mut marker, delivery, &files, &journal, terminal)?;
    record.marks = marker.marks.clone();
    // The marks are stored before the journal that shows them, and only once the journal's lock is taken.
    let journal_file = Guarded::open(&journal)?;
    turn.store(&record)?;

    let path = journal.display().to_string();
    let mut done = vec![match journal_file.supersede(&marker.journal(&graded)?, terminal)? {
        Some(kept) => Message::WroteJournalKept { path, kept: kept.display().to_string() },
        None => Message::WroteJournal { path },
    }];
    // Feedback sheets that are there already must not go on showing an old mark.
    let has_earlier_feedback = || files.problems.ends_with(VARIANTS_FILE) && files.beside(FEEDBACK_FILE).is_file();
    if args.feedback || has_earlier_feedback() {
        done.push(write_feedback(&marker, &graded, &files)?);
    }
    drop(turn);
    let shown = results(&marker, &graded, terminal);
    if let Some(folder) = retake_folder {
        done.push(args.retake.write(&Run { marks: record.marks, ..run }, &related, folder, terminal)?);
    }
    if args.json {
        for work in graded.assigned_works() {
            terminal.json(work)?;
        }
    } else {
        for text in &shown {
            terminal.summary(text)?;
        }
        for message in &done {
            terminal.summary(terminal.say(message))?;
        }
    }
    Ok(Finding::faults_if(graded.needs_attention()))
}

impl GradeArgs {
    /// Takes the options and the files into the marker, and marks the class. Fails if writing the `journal` would
    /// overwrite an input.
    fn mark(
        &self,
        marker: &mut Marker,
        mut delivery: Delivery,
        files: &RunFiles,
        journal: &Path,
        terminal: &Terminal,
    ) -> Result<Graded> {
        let mut inputs = vec![files.problems.clone(), files.record()];
        if let Some(folder) = &self.templates {
            inputs.extend(disk::template_paths(folder)?);
        }
        // The delivery's files are in the order of the arguments that are not folders.
        let paths = self.answers.iter().filter(|path| !path.is_dir());
        for (table, path) in std::mem::take(&mut delivery.files).into_iter().zip(paths) {
            match marker.as_journal(&table) {
                Some(corrected) => marker.take_journal(corrected, &table)?,
                None => {
                    delivery.files.push(table);
                    inputs.push(path.clone());
                }
            }
        }
        disk::refuse_to_overwrite(journal, inputs)?;

        let marks = &mut marker.marks;
        marks.scale = self.scale.clone().or(marks.scale.take());
        marks.repeats = self.repeats.or(marks.repeats);
        marks.date = self.date.or(marks.date);
        let answers = marker.read(&delivery, &self.reading.choices())?;
        let has_something_to_tell =
            |reading: &&Reading| reading.left_out.is_some() || !reading.columns.is_empty() || reading.table.is_of_codes;
        for reading in answers.readings.iter().filter(has_something_to_tell) {
            let is_one_of_several = answers.readings.len() > 1;
            terminal.aside(&reading.summary(is_one_of_several));
        }
        let mut graded = marker.take_in(&answers)?;
        marker.name_slips(graded.works.iter_mut())?;
        marker.tell(&answers, &mut graded);
        Ok(graded)
    }
}

impl RetakeArgs {
    /// Fails at once if the retake could not be put there.
    fn folder(&self, run: &RunFiles) -> Result<Option<RunFolder>> {
        let Some(path) = &self.retake else { return Ok(None) };
        disk::refuse_to_overwrite(&RunFiles::new(path).problems, [run.problems.clone()])?;
        RunFolder::new(Some(path), self.force).map(Some)
    }

    fn write(&self, run: &Run, related: &[Run], mut folder: RunFolder, terminal: &Terminal) -> Result<Message> {
        let seed = self.seed.map_or_else(options::random_seed, Seed);
        let excluded_files = Vec::new();
        let Some(mut retake) = retake::retake(run, related, excluded_files, seed, disk::today(), terminal)? else {
            return Ok(Message::NobodyRetakes);
        };
        if !self.format.is_empty() {
            retake.request.formats.clone_from(&self.format);
        }
        let only_booklet = None;
        let count = app::export(retake, only_booklet, &mut folder, terminal)?.variants;
        Ok(Message::WroteRetake { count, path: folder.commit("retake", terminal)?.display().to_string() })
    }
}

fn write_feedback(marker: &Marker, graded: &Graded, run: &RunFiles) -> Result<Message> {
    let mut files = Files::new();
    let count = marker.feedback(graded, &mut files)?;
    for (name, bytes) in &files {
        Guarded::open(&run.beside(name))?.replace(bytes)?;
    }
    // Long feedback is split into several files, or volumes. An earlier marking may have needed more of them, and
    // those that are left over would show old marks.
    let later_volumes = (files.len() + 1..).map(|volume| run.beside(&volume_name("feedback", volume, "pdf")));
    for outdated in later_volumes.take_while(|path| path.is_file()) {
        Guarded::open(&outdated)?.remove()?;
    }
    if count == 0 {
        return Ok(Message::NobodyGetsFeedback);
    }
    let paths: Vec<String> = files.keys().map(|name| run.beside(name).display().to_string()).collect();
    Ok(Message::WroteFeedback { count, path: paths.join(", ") })
}

/// Whether the task is right, wrong, held back for the teacher, or not marked.
fn sign(work: &Work, task: Task) -> &'static str {
    match work.task(task) {
        Some(mark) if mark.score > 0 => "+ ",
        Some(_) => "- ",
        None if work.held.contains(&task) => "? ",
        None => "  ",
    }
}

/// The marks, unless the run has only been practised, and then a line for each report of practice.
fn results(marker: &Marker, graded: &Graded, terminal: &Terminal) -> Vec<String> {
    let mut lines = Vec::new();
    if marker.marks.is_begun() || marker.marks.practice.is_empty() {
        lines.push(marks_table(graded, terminal));
    }
    for (name, practice) in marker.marks.reports(&marker.class) {
        lines.push(terminal.say(&Message::Practised {
            name,
            solved: practice.solved(),
            all: practice.exercises.len(),
        }));
    }
    lines
}

/// A line for each work, and a last one with the class's success by task.
fn marks_table(graded: &Graded, terminal: &Terminal) -> String {
    let mut text = String::new();
    for work in graded.assigned_works() {
        let who = work.whose().map_or_else(|| "?".to_owned(), |whose| terminal.say(&whose));
        let signs: String = graded.tasks.iter().map(|task| sign(work, *task)).collect();
        let mark = work.mark_text.clone();
        let result = if work.detail.is_absent && work.mark.is_none() {
            Message::WorkAbsent
        } else if mark.is_empty() {
            Message::NotMarked
        } else if let Some(score) = work.score {
            Message::ScoreAndMark { score, mark }
        } else {
            Message::OnlyMark { mark }
        };
        text += &format!("{who:<36} {signs} {}\n", terminal.say(&result));
    }
    text += &terminal.say(&Message::Marked { count: graded.marked() });
    for task in &graded.tasks {
        let (right, all) = Work::success(&graded.works, *task);
        text += &format!("; {}", terminal.say(&Message::TaskSuccess { task: task.to_string(), right, all }));
    }
    text
}
