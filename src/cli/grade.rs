//! `kamni grade`.

use std::path::PathBuf;

use super::disk::{self, Guarded};
use super::terminal::{Finding, Terminal};
use crate::Result;
use crate::app::grade::{Graded, JOURNAL_FILE, grade};
use crate::classroom::Work;
use crate::message::Message;

#[derive(clap::Args)]
pub struct GradeArgs {
    #[arg(value_name = "RUN_DIR")]
    run: PathBuf,
    answers: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

pub fn run(args: &GradeArgs, terminal: &Terminal) -> Result<Finding> {
    let (run, answers) = (disk::problems(&args.run)?, disk::table(&args.answers)?);
    let templates = args.templates.as_deref().map(disk::templates).transpose()?;
    let key = disk::problems_file(&args.run);
    let journal = args.out.clone().unwrap_or_else(|| key.with_file_name(JOURNAL_FILE));
    let template_files =
        templates.iter().flat_map(|folder| folder.files.iter().map(|file| folder.path_of(file).into()));
    disk::refuse_to_overwrite(&journal, [key, args.answers.clone()].into_iter().chain(template_files))?;

    let (graded, workbook) = grade(run, &answers, templates.as_ref(), terminal)?;
    let earlier = Guarded::open(&journal)?.supersede(&workbook, terminal)?;
    if args.json {
        graded.works.iter().try_for_each(|work| terminal.json(work))?;
    } else {
        let path = journal.display().to_string();
        let wrote = match earlier {
            Some(kept) => Message::WroteJournalKept { path, kept: kept.display().to_string() },
            None => Message::WroteJournal { path },
        };
        terminal.summary(format_args!("{}\n{}", table(&graded, terminal), terminal.say(&wrote)))?;
    }
    Ok(Finding::faults_if(graded.needs_attention()))
}

fn table(graded: &Graded, terminal: &Terminal) -> String {
    let mut text = String::new();
    for work in &graded.works {
        let number = || work.variant.map(|variant| terminal.say(&Message::VariantNumber { variant }));
        let who = work.pupil.clone().or_else(number).unwrap_or_else(|| "?".to_owned());
        let marks: String = work.tasks.iter().map(|mark| if mark.score > 0 { " +" } else { " -" }).collect();
        let score = work.score.map_or_else(|| terminal.say(&Message::NotMarked), |score| format!("{score} {marks}"));
        text += &format!("{who:<36} {score}\n");
    }
    text += &terminal.say(&Message::Marked { count: graded.marked() });
    for task in &graded.tasks {
        let (right, all) = Work::success(&graded.works, *task);
        text += &format!("; {}", terminal.say(&Message::TaskSuccess { task: *task, right, all }));
    }
    text
}
