//! `kamni grade`.

use std::fs;
use std::path::{Path, PathBuf};

use super::terminal::{Terminal, counted};
use super::{Finding, verify};
use crate::classroom::{self, Slot, Status, Work};
use crate::render::Templates;
use crate::store::{numbered, write_atomically};
use crate::{Error, Result, format};

const EXAMPLES: &str = "Examples:
  kamni grade output/exam-1 output/exam-1/responses.xlsx
  kamni grade output/exam-1 forms-export.csv --json";

/// Mark a class's answers, and write the journal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The run's folder
    #[arg(value_name = "RUN_DIR")]
    run: PathBuf,
    /// The filled-in responses.xlsx, or an export from Yandex or Google Forms
    answers: PathBuf,
    /// The journal; an earlier one is kept under a numbered name [default: journal.xlsx in the run]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print a line of JSON for each pupil
    #[arg(long)]
    json: bool,
    /// A folder of templates that replace the built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let mut problems = format::load_problems(&args.run)?;
    // The run may have been printed with --allow-faults; its true answers are what counts.
    verify::require_sound(&mut problems, true, "", terminal)?;
    verify::number(&mut problems, None);
    let templates = Templates::load(args.templates.as_deref())?;
    let slots = Slot::all(&problems);
    let works = classroom::mark(&problems, &slots, &classroom::read_responses(&args.answers, &slots)?, &templates)?;
    let mut tasks: Vec<u32> = slots.iter().map(|slot| slot.task).collect();
    tasks.dedup();

    let path = args.out.clone().unwrap_or_else(|| format::problems_file(&args.run).with_file_name("journal.xlsx"));
    let earlier = replace_journal(&path, &classroom::journal(&works, &tasks, &templates.labels)?)?;
    works.iter().filter_map(|work| work.note.as_ref()).for_each(|note| terminal.warn(note));
    if args.json {
        works.iter().try_for_each(|work| terminal.json(work))?;
    } else {
        let kept = earlier.map(|path| format!("; the earlier one is now {}", path.display())).unwrap_or_default();
        terminal.summary(format_args!("{}Wrote {}{kept}", table(&works, &tasks), path.display()))?;
    }
    let needs_attention = |work: &Work| matches!(work.status, Status::Unknown | Status::Doubled | Status::Unclear);
    Ok(Finding::faults_if(works.iter().any(needs_attention)))
}

/// The teacher may have written in the earlier journal, so it is kept. Returns where.
fn replace_journal(path: &Path, journal: &[u8]) -> Result<Option<PathBuf>> {
    let earlier = fs::read(path).ok().filter(|earlier| earlier != journal).map(|earlier| {
        let kept = numbered(path);
        write_atomically(&kept, &earlier).map(|()| kept)
    });
    let earlier = earlier.transpose()?;
    write_atomically(path, journal).map_err(|error: Error| error.hint("if it is open in Excel, close it"))?;
    Ok(earlier)
}

fn table(works: &[Work], tasks: &[u32]) -> String {
    let mut text = String::new();
    for work in works {
        let who = work
            .pupil
            .clone()
            .unwrap_or_else(|| format!("variant {}", work.variant.map_or("?".to_owned(), |number| number.to_string())));
        let marks: String = work.tasks.iter().map(|mark| if mark.score > 0 { " +" } else { " -" }).collect();
        text +=
            &format!("{who:<36} {}\n", work.score.map_or("not marked".to_owned(), |score| format!("{score} {marks}")));
    }
    let marked = works.iter().filter(|work| work.status == Status::Marked).count();
    text += &format!("Marked {}", counted(marked, "pupil"));
    for task in tasks {
        let (right, all) = Work::success(works, *task);
        text += &format!("; task {task}: {right} of {all}");
    }
    text + "\n"
}
