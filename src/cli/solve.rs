//! `kamni solve`.

use std::path::PathBuf;

use console::style;

use super::disk;
use super::terminal::{Finding, Terminal, ranges};
use crate::Result;
use crate::app::solve::{ProblemReport, QuestionReport, Totals, solve};
use crate::message::Message;

const MOST_PAIRS_SHOWN: usize = 30;

#[derive(clap::Args)]
pub struct SolveArgs {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &SolveArgs, terminal: &Terminal) -> Result<Finding> {
    let file = disk::problems(&args.file, terminal)?;
    let Totals { problems, questions, faults } = solve(file, terminal, |report| {
        if args.json {
            terminal.json(&report)
        } else if report.faults() > 0 || !terminal.quiet {
            terminal.result(describe(&report, terminal))
        } else {
            Ok(())
        }
    })?;
    if !args.json {
        terminal.summary(terminal.say(&Message::SolveSummary { problems, questions, faults }))?;
    }
    Ok(Finding::faults_if(faults > 0))
}

fn describe(report: &ProblemReport, terminal: &Terminal) -> String {
    let mut text = format!("{}\n", style(&report.id).bold());
    if let Some(ending) = &report.ending {
        let remedy = Message::WriteEnding { end: ending.mended.to_string() };
        text += &format!("  {}\n", describe_fault(&Message::RuleFault, &ending.reason(), terminal));
        text += &format!("    {}\n", terminal.say(&remedy));
    }
    for question in &report.questions {
        text += &describe_question(question, terminal);
    }
    if let Some(reason) = &report.unprintable {
        text += &format!("  {}\n", describe_fault(&Message::Unprintable, reason, terminal));
    }
    text
}

fn describe_fault(name: &Message, reason: &Message, terminal: &Terminal) -> String {
    format!("{}: {}", style(terminal.say(name)).red().bold(), terminal.say(reason))
}

fn describe_question(question: &QuestionReport, terminal: &Terminal) -> String {
    let say = |message: &Message| terminal.say(message);
    let answer = style(question.key.clone().unwrap_or_else(|| say(&Message::Unanswered))).bold();
    let task = say(&Message::TaskNumber { task: question.task.to_string() });
    let is_about_one_start = question.when.is_empty();
    let mut text = if is_about_one_start {
        format!("  {task} ({}): {answer}\n", question.ask)
    } else {
        format!("  {task} ({}, {}): {answer}\n    {}\n", question.when, question.ask, say(&fitting(question)))
    };
    if let Some((fault, reason)) = question.fault.zip(question.reason.as_ref()) {
        text += &format!("    {}\n", describe_fault(&fault.message(), reason, terminal));
    }
    if let Some(mut remedy) = question.suggestion.clone() {
        if question.complete && !is_about_one_start {
            remedy = Message::ValuesFound { count: question.values.len(), remedy: remedy.into() };
        }
        text += &format!("    {}\n", say(&remedy));
    }
    text
}

/// The line that lists the starts which fit the question's condition.
fn fitting(question: &QuestionReport) -> Message {
    let values = Box::new(ranges(&question.values));
    let values = if question.complete { values } else { Message::PerhapsMore { values }.into() };
    if question.pairs.is_empty() {
        return Message::ValuesThatFit { values };
    }
    let pairs: Vec<_> = question.pairs.iter().take(MOST_PAIRS_SHOWN).map(|[k, s]| format!("({k}, {s})")).collect();
    let cut = if question.pairs.len() > pairs.len() { " …" } else { "" };
    Message::PairsThatFit { pairs: pairs.join(" ") + cut, totals: values }
}
