//! `kamni solve`.

use std::path::PathBuf;

use console::style;
use rayon::prelude::*;
use serde::Serialize;

use super::Finding;
use super::terminal::{Terminal, counted, ranges};
use crate::question::{Engine, Fault, Judge, Problem, Verdict};
use crate::rules::Joined;
use crate::{Result, format};

const EXAMPLES: &str = "Examples:
  kamni solve my-problem.yaml
  kamni solve bank.yaml --quiet         show only the faults
  kamni solve output/exam-1 --json";

const MOST_PAIRS_SHOWN: usize = 30;

/// Answer the questions of each problem, and find their faults
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of problems, a bank, or a run's folder
    file: PathBuf,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    id: String,
    questions: Vec<Solved>,
}

#[derive(Serialize)]
struct Solved {
    task: u32,
    answer: Option<Vec<i64>>,
    fault: Option<&'static str>,
    when: String,
    ask: &'static str,
    values: Vec<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pairs: Vec<[i64; 2]>,
    /// No value fits but those listed.
    complete: bool,
    reason: Option<String>,
    suggestion: Option<String>,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let problems = format::load_problems(&args.file)?;
    let (mut questions, mut faults) = (0, 0);
    for batch in problems.chunks(512) {
        let reports: Vec<_> =
            batch.par_iter().map(|problem| report(problem).map_err(|error| problem.locate(error))).collect();
        for report in reports {
            let report = report?;
            let faulty = report.questions.iter().filter(|question| question.fault.is_some()).count();
            (questions, faults) = (questions + report.questions.len(), faults + faulty);
            if args.json {
                terminal.json(&report)?;
            } else if faulty > 0 || !terminal.quiet {
                terminal.result(describe(&report))?;
            }
        }
    }
    if !args.json {
        let (problems, questions) = (counted(problems.len(), "problem"), counted(questions, "question"));
        terminal.summary(format_args!("{problems}, {questions}, {}", counted(faults, "fault")))?;
    }
    Ok(Finding::faults_if(faults > 0))
}

fn report(problem: &Problem) -> Result<Report> {
    let engine = Engine::new(&problem.rules);
    let judge = Judge::new(&engine);
    // Every verdict comes first, so that listing values can't use up the solver's allowance.
    let verdicts = problem.questions.iter().map(|question| judge.verdict(problem.starts_of(question), question));
    let verdicts: Vec<_> = verdicts.collect::<Result<_>>()?;
    let solved = |(index, verdict): (usize, Verdict)| {
        let question = &problem.questions[index];
        let starts = problem.starts_of(question);
        let found = judge.scan(starts).shown(question)?;
        Ok(Solved {
            task: question.task,
            fault: verdict.fault().map(Fault::name),
            when: question.when.to_string(),
            ask: question.ask.name(),
            values: found.values,
            pairs: found.pairs,
            complete: found.complete,
            reason: verdict.reason(),
            suggestion: judge.remedy(starts, question, &verdict),
            answer: verdict.answer,
        })
    };
    Ok(Report { id: problem.id(), questions: verdicts.into_iter().enumerate().map(solved).collect::<Result<_>>()? })
}

fn describe(report: &Report) -> String {
    let mut text = format!("{}\n", style(&report.id).bold());
    for question in &report.questions {
        let answer = question.answer.as_ref().map_or("no answer".to_owned(), |answer| Joined(answer, " ").to_string());
        text += &format!("  task {} ({}, {}): {}\n", question.task, question.when, question.ask, style(answer).bold());
        let more = if question.complete { "" } else { ", and perhaps more" };
        if question.pairs.is_empty() {
            text += &format!("    values that fit: {}{more}\n", ranges(&question.values));
        } else {
            let pairs: Vec<_> =
                question.pairs.iter().take(MOST_PAIRS_SHOWN).map(|[k, s]| format!("({k}, {s})")).collect();
            let cut = if question.pairs.len() > pairs.len() { " …" } else { "" };
            text +=
                &format!("    pairs that fit: {}{cut}; K + S: {}{more}\n", pairs.join(" "), ranges(&question.values));
        }
        if let Some((fault, reason)) = question.fault.zip(question.reason.as_ref()) {
            text += &format!("    {}: {reason}\n", style(fault).red().bold());
        }
        if let Some(suggestion) = &question.suggestion {
            let fit = if question.complete {
                format!("{} found: ", counted(question.values.len(), "value"))
            } else {
                String::new()
            };
            text += &format!("    {fit}{suggestion}\n");
        }
    }
    text
}
