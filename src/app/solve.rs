//! Answer the questions of each problem, and find their faults.

use serde::Serialize;

use super::verify;
use crate::Result;
use crate::cast::Cast;
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::question::{EndingOutOfReach, Engine, Fault, Judge, Problem, Solved, Verdict};
use crate::render::{Labels, Templates};

#[derive(Serialize)]
pub struct ProblemReport {
    pub id: String,
    pub questions: Vec<QuestionReport>,
    /// Why `render` would refuse the problem, if no question's fault says so.
    pub unprintable: Option<Message>,
    /// What is wrong with the game itself, whatever is asked.
    pub rule_fault: Option<Message>,
    /// The cause of the `rule_fault`, with its remedy.
    #[serde(skip)]
    pub ending: Option<EndingOutOfReach>,
    #[serde(skip)]
    pub cast: Cast,
}

#[derive(Serialize)]
pub struct QuestionReport {
    pub task: u32,
    pub answer: Option<Vec<i64>>,
    /// The answer as the key prints it, such as a winner's name.
    pub key: Option<String>,
    #[serde(serialize_with = "fault_name")]
    pub fault: Option<Fault>,
    /// The condition, which is empty for a question about one start.
    pub when: String,
    pub ask: &'static str,
    /// The values that fit the condition.
    pub values: Vec<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<[i64; 2]>,
    /// No value fits but those listed.
    pub complete: bool,
    pub reason: Option<Message>,
    pub suggestion: Option<Message>,
}

fn fault_name<S: serde::Serializer>(fault: &Option<Fault>, out: S) -> Result<S::Ok, S::Error> {
    fault.map(Fault::name).serialize(out)
}

#[derive(Default)]
pub struct Totals {
    pub problems: usize,
    pub questions: usize,
    pub faults: usize,
}

impl ProblemReport {
    pub fn faults(&self) -> usize {
        self.questions.iter().filter(|question| question.fault.is_some()).count()
            + usize::from(self.unprintable.is_some())
            + usize::from(self.rule_fault.is_some())
    }
}

/// Gives `show` the report on each problem, in order.
pub fn solve(file: Input, monitor: &dyn Monitor, mut show: impl FnMut(ProblemReport) -> Result<()>) -> Result<Totals> {
    let file = ProblemFile::open(file)?;
    let mut totals = Totals { problems: file.len(), ..Totals::default() };
    let labels = Templates::built_in().labels;
    file.each_problem(
        |problem| report(problem, &labels),
        |index, report| {
            monitor.progress(Stage::Solving, index + 1, file.len())?;
            totals.questions += report.questions.len();
            totals.faults += report.faults();
            show(report)
        },
    )?;
    Ok(totals)
}

fn report(problem: Problem, labels: &Labels) -> Result<ProblemReport> {
    let (verdicts, mut questions) = judge(&problem).map_err(|error| problem.locate(error))?;
    let id = problem.id();
    let cast = problem.cast.clone();
    let ending = problem.ending_out_of_reach();
    if ending.is_some() {
        // The game can't end, and no change of a question would mend that.
        for question in &mut questions {
            question.suggestion = None;
        }
    }
    let mut solved = Solved::new(problem, verdicts);
    for (question, key) in questions.iter_mut().zip(solved.keys()) {
        question.key = question.answer.as_ref().map(|_| labels.key(key));
    }
    let refusal = verify::complete(&mut solved).err().map(|error| error.cause().clone());
    let is_told_already = |cause: &Message| questions.iter().any(|question| question.reason.as_ref() == Some(cause));
    let unprintable = refusal.filter(|cause| !is_told_already(cause));
    let rule_fault = ending.as_ref().map(EndingOutOfReach::reason);
    Ok(ProblemReport { id, questions, unprintable, rule_fault, ending, cast })
}

/// A verdict and a report for each question. The reports have no `key` yet, since only a [`Solved`] can give it.
fn judge(problem: &Problem) -> Result<(Vec<Verdict>, Vec<QuestionReport>)> {
    let engine = Engine::new(&problem.rules);
    let judge = Judge::new(&engine);
    // Every verdict comes first, so that listing values can't use up the solver's allowance.
    let verdicts = problem.questions.iter().map(|question| judge.verdict(problem.starts_of(question), question));
    let verdicts: Vec<Verdict> = verdicts.collect::<Result<_>>()?;
    let mut reports = Vec::with_capacity(verdicts.len());
    for (question, verdict) in problem.questions.iter().zip(&verdicts) {
        let fitting = judge.scan(problem.starts_of(question)).starts_to_show(question)?;
        reports.push(QuestionReport {
            task: question.task,
            answer: verdict.answer().map(<[i64]>::to_vec),
            key: None,
            fault: verdict.fault(),
            when: question.when.to_string(),
            ask: question.ask.name(),
            values: fitting.values,
            pairs: fitting.pairs,
            complete: fitting.complete,
            reason: verdict.reason(),
            suggestion: judge.remedy(problem, question, verdict),
        });
    }
    Ok((verdicts, reports))
}
