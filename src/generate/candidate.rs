//! The filter: one candidate is solved, and kept only if a teacher could set it.

use super::recipe::Recipe;
use super::tally::Rejection;
use crate::question::{
    Ask, Claim, Condition, Engine, Interpretation, Judge, Player, Problem, Question, Range, Solved, Starts, Verdict,
};
use crate::solver::bounded::Line;
use crate::{Error, limits};

/// Why a candidate gives no game: the filter rejected it, or working on it ended in an error.
pub enum Refusal {
    Rejected(Rejection),
    Broken(Error),
}

impl From<Rejection> for Refusal {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Broken(error)
    }
}

fn require(condition: bool, rejection: Rejection) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(rejection.into()) }
}

/// What solving settled about one question.
struct Settled {
    ask: Ask,
    /// The verdict, with its answer in ascending order.
    verdict: Verdict,
    /// The range to print. A start with no unknown has none.
    range: Option<Range>,
}

impl Recipe {
    /// Candidate number `index`, with its ranges and answers, if it passes the filter. Adds the
    /// solver's steps to `work`.
    pub(super) fn candidate(&self, index: u64, work: &mut u64) -> Result<Solved, Refusal> {
        let values = self.values(index);
        require(self.draft.admits(&values)?, Rejection::Constraint)?;
        let mut problem = self.draft.instantiate(&values)?;
        require(!problem.rules.has_redundant_move(), Rejection::IdenticalMoves)?;
        let (main_range, settled) = {
            let engine = Engine::with_allowance(&problem.rules, limits::CANDIDATE_WORK);
            let settled = self.settle(&problem, &Judge::new(&engine));
            // The steps count even if the candidate is refused.
            *work += engine.exact.effort();
            settled?
        };
        problem.range = main_range;
        for (question, settled) in problem.questions.iter_mut().zip(&settled) {
            question.ask = settled.ask;
            // A question keeps a range of its own only where it differs from the main one.
            question.range = if settled.range == main_range { None } else { settled.range };
        }
        let verdicts = settled
            .into_iter()
            .zip(&self.draft.questions)
            .map(|(settled, draft)| settled.verdict.in_order(draft.order));
        Ok(Solved::new(problem, verdicts))
    }

    /// The main range to print, and what is settled about each question.
    fn settle<'a>(&self, problem: &'a Problem, judge: &Judge<'a>) -> Result<(Option<Range>, Vec<Settled>), Refusal> {
        let main_range = self.printed_range(judge, problem.starts())?;
        let mut settled = Vec::with_capacity(problem.questions.len());
        for (question, draft) in problem.questions.iter().zip(&self.draft.questions) {
            let starts = problem.starts_of(question);
            let has_own_starts = question.start.is_some() || question.range.is_some();
            let range = if has_own_starts { self.printed_range(judge, starts)? } else { main_range };
            let (ask, verdict) = first_sound_ask(judge, starts, question, &draft.asks, range)?;
            // An imitation may not ask for a much longer list of values than its model does.
            let list_length = if ask.lists_all() { verdict.answer().map_or(0, <[_]>::len) } else { 0 };
            require(self.model.is_none_or(|model| list_length <= model.longest_list), Rejection::Unlike)?;
            settled.push(Settled { ask, verdict, range: (!starts.is_fixed()).then_some(range) });
        }
        require(!rewards_carelessness(judge, problem, &settled)?, Rejection::CarelessLuck)?;
        Ok(((!problem.starts().is_fixed()).then_some(main_range), settled))
    }

    /// The range to print for these starts. Rejects the candidate unless the game is playable there and surely ends,
    /// though an imitation may have gaps or endless play if its model has.
    fn printed_range<'a>(&self, judge: &Judge<'a>, starts: Starts<'a>) -> Result<Range, Refusal> {
        require(starts.check().is_ok(), Rejection::Unplayable)?;
        let scan = judge.scan(starts);
        let playable = scan.playable()?.ok_or(Rejection::Unplayable)?;
        let pairs = scan.starts.is_pairs();
        // A gap is a start inside the range where the game is over already. Gaps do no harm to pairs (K, S): the
        // statement asks only about the pairs where the game is not over.
        let may_have_gaps = pairs || self.model.is_some_and(|model| model.has_gaps);
        require(may_have_gaps || !playable.gaps, Rejection::Unplayable)?;
        // Whether trimming to the playable starts left the recipe's range as it was. An open end may be trimmed.
        let is_as_given = scan.starts.range.is_none_or(|given| {
            given.first == playable.range.first && given.last.is_none_or(|last| Some(last) == playable.range.last)
        });
        // Pairs, a token on the plane and imitations may be trimmed at either end, since their recipes can't give the
        // exact range: a token's is cut by a circle, for example.
        let may_be_trimmed = pairs || scan.engine.rules.on_plane || self.model.is_some();
        require(may_be_trimmed || is_as_given, Rejection::Unplayable)?;
        require(scan.always_has_a_move()?, Rejection::Unplayable)?;
        let may_be_endless = self.model.is_some_and(|model| model.is_endless);
        require(may_be_endless || scan.always_ends(playable.range)?, Rejection::Endless)?;
        Ok(playable.range)
    }
}

/// The first of `asks` that makes the question sound. If none does, the refusal is that of the first.
fn first_sound_ask<'a>(
    judge: &Judge<'a>,
    starts: Starts<'a>,
    question: &Question,
    asks: &[Ask],
    range: Range,
) -> Result<(Ask, Verdict), Refusal> {
    let mut first_refusal = None;
    for &ask in asks {
        match sound_verdict(judge, starts, question, ask, range) {
            Ok(verdict) => return Ok((ask, verdict)),
            Err(refusal) => {
                first_refusal.get_or_insert(refusal);
            }
        }
    }
    Err(first_refusal.expect("a question has at least one ask"))
}

/// The verdict on the question with this `ask`, unless it is faulty or its answer is easy to guess.
fn sound_verdict<'a>(
    judge: &Judge<'a>,
    starts: Starts<'a>,
    question: &Question,
    ask: Ask,
    range: Range,
) -> Result<Verdict, Refusal> {
    let verdict = judge.verdict_on(starts, question.task, &question.when, ask)?;
    if let Some(fault) = verdict.fault() {
        return Err(Rejection::Faulty(question.task, fault).into());
    }
    let answer = verdict.answer().unwrap_or_default();
    require(ask != Ask::Count || answer != [0], Rejection::ZeroCount)?;
    // The values of a question about pairs are the totals K + S.
    let scale = if starts.is_pairs() { 2 } else { 1 };
    let values = Range { first: range.first * scale, last: range.last.map(|last| last * scale) };
    require(!ask.names_values() || !hugs_the_ends(answer, values), Rejection::EndOfRange)?;
    Ok(verdict)
}

/// Whether the answer is made only of the first values of the range and the last ones. In `1..39`, the answers
/// `1 2` and `1 39` are, and `1 3` is not.
fn hugs_the_ends(answer: &[i64], Range { first, last }: Range) -> bool {
    let from_first = answer.iter().zip(first..).take_while(|(value, in_range)| *value == in_range).count();
    let is_last = |(places_from_end, value): &(usize, &i64)| last == Some(**value + *places_from_end as i64);
    let from_last = answer.iter().rev().enumerate().take_while(is_last).count();
    from_first + from_last >= answer.len()
}

/// Whether a pupil who writes `any` for `all` gets every answer right, although some question needs an `all`.
fn rewards_carelessness<'a>(judge: &Judge<'a>, problem: &'a Problem, settled: &[Settled]) -> crate::Result<bool> {
    let mut needs_all = false;
    for (question, settled) in problem.questions.iter().zip(settled) {
        if has_no_all(&question.when) {
            continue;
        }
        // The solver has no careless interpretation of a question about the whole game.
        if question.when.is_unlimited() {
            return Ok(false);
        }
        let careless = Interpretation { careless: true, ..Interpretation::default() };
        let claim = Claim { when: &question.when, interpretation: careless };
        if judge.answer(problem.starts_of(question), claim, settled.ask)?.as_deref() != settled.verdict.answer() {
            return Ok(false);
        }
        needs_all = true;
    }
    Ok(needs_all)
}

/// Whether the condition speaks only of some move, and never of every move.
fn has_no_all(when: &Condition) -> bool {
    let speaks_of_every_move = |atom: &Condition| match atom {
        Condition::Mistake | Condition::WinsIn(Player::Petya, 1) => false,
        Condition::Line(Line { every, .. }) => *every != 0,
        _ => true,
    };
    !when.has(&speaks_of_every_move)
}
