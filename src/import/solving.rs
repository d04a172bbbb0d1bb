//! Turns a draft into a problem, and solves it to settle the doubts and to check the text's own answers.

use super::cast::{StatedCast, player_of};
use super::draft::Draft;
use super::grammar::{Node, Tag, first_tagged};
use super::log::{Doubt, Log};
use super::obstacle::{Obstacle, OrObstacle};
use super::sections::Sections;
use crate::message::Message;
use crate::question::{Condition, Problem, Question, Verdict};
use crate::rules::Joined;

/// The problem that a draft's text holds. The teacher has no file with that text, so no place in it is kept.
pub fn parse_problem(text: &str) -> OrObstacle<Problem> {
    let mut problems = Problem::from_yaml(text).map_err(|error| Obstacle::anywhere(error.cause().clone()))?;
    let mut problem = problems.remove(0);
    problem.about.origin = None;
    Ok(problem)
}

fn solve(problem: &Problem) -> OrObstacle<Vec<Verdict>> {
    problem.solve().map_err(|error| Obstacle::anywhere(error.cause().clone()))
}

/// The draft's problem, if it can be solved and no doubt changes its answers.
pub fn checked_problem(draft: &Draft, sections: &Sections, cast: &StatedCast, log: &mut Log) -> OrObstacle<Problem> {
    if let Some(obstacle) = draft.obstacles.first() {
        return Err(obstacle.clone());
    }
    let mut problem = parse_problem(&draft.text())?;
    if problem.ending_out_of_reach().is_some() {
        let end = first_tagged(&sections.rules, Tag::End);
        return Err(Obstacle { cause: Message::EndingNeverMet.into(), span: end.map(|node| node.span.clone()) });
    }
    let verdicts = solve(&problem)?;
    for (doubt, span) in &log.doubts {
        if !is_harmless(*doubt, &verdicts, sections, cast) {
            let cause = Message::TwoReadings { doubt: <&str>::from(doubt).to_owned() };
            return Err(Obstacle { cause: cause.into(), span: Some(span.clone()) });
        }
    }
    for (place, (question, verdict)) in draft.questions.iter().zip(&verdicts).enumerate() {
        let may_be_plain_mistake = question.when.as_ref().is_some_and(|when| when.may_be_plain_mistake);
        if may_be_plain_mistake && is_plain_mistake(&problem, place, verdict) {
            problem.questions[place].when = Condition::Mistake;
        }
    }
    take_keys(&mut problem, draft, &verdicts, log);
    Ok(problem)
}

/// Whether the statement has the same answers when it is read again with this doubt settled the other way.
fn is_harmless(doubt: Doubt, verdicts: &[Verdict], sections: &Sections, cast: &StatedCast) -> bool {
    let rival = Draft::of(sections, cast, &mut Log { reversed: Some(doubt), ..Log::default() });
    let Ok(problem) = parse_problem(&rival.text()) else { return false };
    let Ok(rival_verdicts) = solve(&problem) else { return false };
    rival.obstacles.is_empty() && rival_verdicts.iter().map(Verdict::answer).eq(verdicts.iter().map(Verdict::answer))
}

/// Whether the question at `place` has no fault and the same answer if its `when` is just `mistake`, which is the
/// exam's «неудачный ход».
fn is_plain_mistake(problem: &Problem, place: usize, verdict: &Verdict) -> bool {
    let plain = Question { when: Condition::Mistake, ..problem.questions[place].clone() };
    let solved = Problem { questions: vec![plain], ..problem.clone() }.solve();
    let Ok(plain_verdicts) = solved else { return false };
    plain_verdicts[0].fault().is_none() && plain_verdicts[0].answer() == verdict.answer()
}

/// Gives each question the text's answer, so that a difference is a `wrong-key` fault from then on.
fn take_keys(problem: &mut Problem, draft: &Draft, verdicts: &[Verdict], log: &mut Log) {
    for (place, question) in draft.questions.iter().enumerate() {
        let Some(key) = question.key else { continue };
        let groups = groups_in(key);
        let is_only_key = draft.questions.iter().filter(|question| question.key.is_some()).count() == 1;
        let fits_its_own = verdicts[place].answer().is_some_and(|ours| ours.len() == groups.concat().len());
        let has_group_for_each = groups.len() > 1 && groups.len() == place + 1;
        // One line after the last question may answer them all, as «Ответ: 30; 12 34; 56» does.
        let is_for_all = is_only_key && !fits_its_own && has_group_for_each;
        if is_for_all {
            for (answered, stated) in groups.into_iter().enumerate() {
                take_key(&mut problem.questions[answered], &verdicts[answered], stated, key, log);
            }
        } else {
            take_key(&mut problem.questions[place], &verdicts[place], groups.concat(), key, log);
        }
    }
}

/// The groups of numbers in a `key` node. A winner's name counts as 1 or 2.
fn groups_in(key: &Node) -> Vec<Vec<i64>> {
    let mut groups: Vec<Vec<i64>> = key.children_tagged(Tag::Group).map(Node::numbers).collect();
    if let Some(winner) = player_of(key) {
        groups.push(vec![winner as i64 + 1]);
    }
    groups
}

/// Compares the `stated` answer with kamni's own, tells the teacher how they compare, and stores it in the question.
fn take_key(question: &mut Question, verdict: &Verdict, stated: Vec<i64>, key: &Node, log: &mut Log) {
    if stated.is_empty() {
        return;
    }
    let ours = verdict.answer().unwrap_or_default();
    // The text may give the answer «12 34» as «1234».
    let is_run_together = stated.len() == 1 && Joined(ours, "").to_string() == stated[0].to_string();
    // To «укажите любое значение» the text gives only some of the values that fit.
    let is_among = question.ask.is_choice() && stated.iter().all(|value| ours.contains(value));
    let agrees = stated == ours || is_run_together || is_among;
    let state = if agrees { "agrees" } else { "differs" };
    log.add_fact(key, Message::TakenKey { answer: Joined(&stated, " ").to_string(), state: state.to_owned() });
    if !agrees && !ours.is_empty() {
        log.note(Message::KeyDiffers {
            stated: Joined(&stated, " ").to_string(),
            found: Joined(ours, " ").to_string(),
        });
    }
    // A key that agrees may be run together or partial, so kamni's own form of it is stored.
    question.answer = Some(if agrees { ours.to_vec() } else { stated });
}
