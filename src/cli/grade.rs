//! `kamni grade`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, Guarded, RunFolder};
use super::options::ReadingArgs;
use super::terminal::{Finding, Terminal};
use super::values;
use crate::Result;
use crate::app::grade::{Graded, JOURNAL_FILE, Marker};
use crate::app::{self, Printing, Selection};
use crate::classroom::{Moment, Repeats, Work};
use crate::host::{Files, Input};
use crate::message::Message;
use crate::render::OutputFormat;

#[derive(clap::Args)]
pub struct GradeArgs {
    #[arg(value_name = "RUN_DIR")]
    run: PathBuf,
    #[arg(required = true)]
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
    date: Option<Moment>,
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
    let run = disk::problems(&args.run)?;
    let files: Vec<Input> = args.answers.iter().map(|path| disk::table(path)).collect::<Result<_>>()?;
    let printing =
        Printing { templates: args.templates.as_deref().map(disk::templates).transpose()?, ..Printing::default() };
    let key = disk::problems_file(&args.run);
    let journal = args.out.clone().unwrap_or_else(|| key.with_file_name(JOURNAL_FILE));
    let template_files =
        printing.templates.iter().flat_map(|folder| folder.files.iter().map(|file| folder.path_of(file).into()));
    disk::refuse_to_overwrite(&journal, args.answers.iter().cloned().chain([key.clone()]).chain(template_files))?;
    let retake = args.retake.retake.as_deref().map(|path| {
        disk::refuse_to_overwrite(&disk::problems_file(path), [key.clone()])?;
        RunFolder::new(Some(path), args.retake.force)
    });
    let retake = retake.transpose()?;

    let marker = Marker::open(run, args.scale.as_deref(), &printing, terminal)?;
    let answers = marker.read(&files, &args.reading.choices())?;
    for reading in answers.readings.iter().filter(|reading| reading.left_out.is_some() || !reading.columns.is_empty()) {
        terminal.account(&reading.summary(answers.readings.len() > 1));
    }
    let graded = marker.mark_tables(&answers, args.repeats)?;
    marker.tell(&answers, &graded);
    drop(answers);
    let date = args.date.or(graded.date).unwrap_or_else(|| disk::day_of(SystemTime::now()));
    let earlier = Guarded::open(&journal)?.supersede(&marker.journal(&graded, date)?, terminal)?;
    let path = journal.display().to_string();
    let mut done = vec![match earlier {
        Some(kept) => Message::WroteJournalKept { path, kept: kept.display().to_string() },
        None => Message::WroteJournal { path },
    }];
    if args.feedback {
        done.push(write_feedback(&marker, &graded, &key)?);
    }
    if let Some(mut folder) = retake {
        let selection = Selection {
            seed: args.retake.seed.unwrap_or_else(|| app::seed_from(rand::random())),
            ..Selection::default()
        };
        let printing = Printing { formats: args.retake.format, replaces: folder.replaced(), ..printing };
        done.push(match marker.retake(&graded, selection, printing, &mut folder)? {
            Some(written) => Message::WroteRetake {
                count: written.variants,
                path: folder.commit("retake", terminal)?.display().to_string(),
            },
            None => Message::NobodyRetakes,
        });
    }
    if args.json {
        graded.works.iter().try_for_each(|work| terminal.json(work))?;
    } else {
        terminal.summary(table(&graded, terminal))?;
        done.iter().try_for_each(|message| terminal.summary(terminal.say(message)))?;
    }
    Ok(Finding::faults_if(graded.needs_attention()))
}

fn write_feedback(marker: &Marker, graded: &Graded, key: &Path) -> Result<Message> {
    let mut files = Files::new();
    let count = marker.feedback(graded, &mut files)?;
    files.iter().try_for_each(|(name, bytes)| Guarded::open(&key.with_file_name(name))?.replace(bytes))?;
    let paths = Vec::from_iter(files.keys().map(|name| key.with_file_name(name).display().to_string()));
    Ok(if count == 0 { Message::NobodyGetsFeedback } else { Message::WroteFeedback { count, path: paths.join(", ") } })
}

fn table(graded: &Graded, terminal: &Terminal) -> String {
    let mut text = String::new();
    for work in &graded.works {
        let number = || work.variant.map(|variant| terminal.say(&Message::VariantNumber { variant }));
        let who = work.pupil.clone().or_else(number).unwrap_or_else(|| "?".to_owned());
        let sign = |task: &u32| match work.task(*task) {
            Some(mark) => {
                if mark.score > 0 {
                    "+ "
                } else {
                    "- "
                }
            }
            None => {
                if work.held.contains(task) {
                    "? "
                } else {
                    "  "
                }
            }
        };
        let result = match work.score.zip(work.mark) {
            Some((score, mark)) => Message::ScoreAndMark { score, mark: mark.into() },
            None if work.is_absent() => Message::WorkAbsent,
            None => Message::NotMarked,
        };
        text += &format!("{who:<36} {} {}\n", String::from_iter(graded.tasks.iter().map(sign)), terminal.say(&result));
    }
    text += &terminal.say(&Message::Marked { count: graded.marked() });
    for task in &graded.tasks {
        let (right, all) = Work::success(&graded.works, *task);
        text += &format!("; {}", terminal.say(&Message::TaskSuccess { task: *task, right, all }));
    }
    text
}
