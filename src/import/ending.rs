//! When the game is over, and who has won it.

use super::conditions::{PileCondition, PileTest, Relation, Subject};
use super::expression::{PILES, PileSizes};
use super::grammar::{Node, Tag, all_tagged, find_all, first_tagged};
use super::log::{Doubt, Log, in_signs};
use super::moves::DraftMoves;
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;
use crate::message::Message;
use crate::rules::Op;

/// The end of the game and its winner, with what the start and the questions need to know of them.
pub struct DraftEnding {
    pub end: PileCondition,
    /// The problem format's lines for the ending.
    pub lines: String,
    /// The letters, such as S, that the ending has in place of numbers.
    pub letters: Vec<char>,
    /// The format's `counting: made`: a last move that loses doesn't count as one more move of the winner's.
    pub counts_moves_made: bool,
}

/// Who wins once the game is over.
enum Winner {
    LastMover,
    Opponent,
    LastMoverIf(PileCondition),
}

/// `facts` are the nodes of the rules. `questions_count_made` says that a question counts the moves that a player has
/// made, as in «сделав не более двух ходов».
pub fn ending(
    facts: &[&Node],
    piles: usize,
    moves: Option<&DraftMoves>,
    questions_count_made: bool,
    log: &mut Log,
) -> OrObstacle<DraftEnding> {
    let sizes = PileSizes::of_position(&PILES[..piles]);
    let (node, end) = end(facts, piles, moves)?;
    let end_text = end.text(|_| Some(sizes.clone())).ok_or_else(|| Obstacle::unclear(node))?;
    log.add_fact(node, Message::TakenEnd { rule: in_signs(&end_text) });
    // «Первым получивший 77 камней» says the ending again, and must agree with it.
    for restated in find_all(facts.iter().copied(), Tag::Reached) {
        if !PileCondition::of_tests_in(restated)?.restates(&end) {
            return Err(Obstacle::conflict(restated));
        }
    }

    let mut lines = format!("end: {end_text}\n");
    let mut letters: Vec<char> = end.letters().collect();
    let (winner_node, winner) = winner(facts, &end, log)?;
    let winner_node = winner_node.unwrap_or(node);
    match &winner {
        Winner::LastMover => return Ok(DraftEnding { end, lines, letters, counts_moves_made: false }),
        Winner::Opponent => lines += "win: false\n",
        Winner::LastMoverIf(condition) => {
            let text = condition.text(|_| Some(sizes.clone())).ok_or_else(|| Obstacle::unclear(winner_node))?;
            log.add_fact(winner_node, Message::TakenWinIf { rule: in_signs(&text) });
            lines += &format!("win: {text}\n");
            letters.extend(condition.letters());
        }
    }
    let counts_moves_made = counts_moves_made(facts, questions_count_made, &winner, winner_node, log)?;
    if counts_moves_made {
        lines += "counting: made\n";
    }
    Ok(DraftEnding { end, lines, letters, counts_moves_made })
}

/// The condition that ends the game, with the words that give it. If no sentence states it, it is what the last
/// mover is said to reach, or else that no move is left.
fn end<'a>(facts: &[&'a Node], piles: usize, moves: Option<&DraftMoves>) -> OrObstacle<(&'a Node, PileCondition)> {
    let stated = all_tagged(facts, Tag::End);
    if let Some(second) = stated.get(1) {
        return Err(Obstacle::conflict(second));
    }
    let reached = find_all(facts.iter().copied(), Tag::Reached);
    let Some(node) = stated.first().or(reached.first()).copied() else {
        return end_when_stuck(facts, piles, moves).ok_or_else(|| Obstacle::anywhere(Message::EndingUnsaid));
    };
    let only_grow = moves.is_none_or(|moves| moves.only_grow);
    let mut end = PileCondition::of_tests_in(node)?;
    for test in &mut end.tests {
        let is_none_left = test.bound() == Some(Size::number(0));
        // «Достигает 77» means at least 77 if the piles only grow. If they may shrink, it is left to be refused.
        test.relation = match test.relation {
            Relation::Reaches(bound) if is_none_left => Relation::Compared(Op::Eq, bound),
            Relation::Reaches(bound) if only_grow => Relation::Compared(Op::Ge, bound),
            Relation::Bare(bound) => Relation::Compared(Op::Eq, bound),
            other => other,
        };
        // «Забравший последний камень» names no pile, and means them all.
        if test.subject == Subject::Unnamed && is_none_left && piles > 1 && stated.is_empty() {
            test.subject = Subject::Sum;
        }
    }
    Ok((node, end))
}

/// The end of a game that is lost by the player with no move: its one pile is too small to take from.
fn end_when_stuck<'a>(
    facts: &[&'a Node],
    piles: usize,
    moves: Option<&DraftMoves>,
) -> Option<(&'a Node, PileCondition)> {
    if piles != 1 {
        return None;
    }
    let node = first_tagged(facts, Tag::Stuck)?;
    let fewest = moves?.fewest_taken?;
    // The pile has fewer stones than any move takes. `<= 0` is written as `== 0`.
    let op = if fewest == 1 { Op::Eq } else { Op::Le };
    let relation = Relation::Compared(op, Size::number(fewest - 1));
    Some((node, PileCondition::only(PileTest::new(Subject::Unnamed, relation))))
}

/// Who wins, with the sentence that says so, if there is one.
fn winner<'a>(facts: &[&'a Node], end: &PileCondition, log: &mut Log) -> OrObstacle<(Option<&'a Node>, Winner)> {
    let wins = first_tagged(facts, Tag::LastWins);
    let loses = first_tagged(facts, Tag::LastLoses);
    if let (Some(_), Some(node)) = (wins, loses) {
        return Err(Obstacle::conflict(node));
    }
    if let Some(node) = wins.or(loses) {
        let outcome = if wins.is_some() { "wins" } else { "loses" };
        log.add_fact(node, Message::TakenLastMove { outcome: outcome.to_owned() });
    }
    if let Some(first) = first_tagged(facts, Tag::IfSo) {
        return Ok((Some(first), Winner::LastMoverIf(agreed_winning_condition(facts, end)?)));
    }
    if let Some(stray) = first_tagged(facts, Tag::IfNot) {
        return Err(Obstacle::unclear(stray));
    }
    match (wins, loses) {
        (_, Some(node)) => Ok((Some(node), Winner::Opponent)),
        (Some(node), None) => Ok((Some(node), Winner::LastMover)),
        (None, None) => {
            if first_tagged(facts, Tag::Stuck).is_none() {
                log.note(Message::AssumedLastWins);
            }
            Ok((None, Winner::LastMover))
        }
    }
}

/// The condition under which the last mover wins, by all the sentences with «если», of which there is at least one.
fn agreed_winning_condition(facts: &[&Node], end: &PileCondition) -> OrObstacle<PileCondition> {
    let conditional = all_tagged(facts, Tag::IfSo);
    let otherwise = all_tagged(facts, Tag::IfNot);
    let first = conditional[0];
    let winning = winning_condition(first, end)?;
    for other in &conditional[1..] {
        if !winning_condition(other, end)?.restates(&winning) {
            return Err(Obstacle::conflict(other));
        }
    }
    // The other case must be told too: by «иначе», by a second condition, or by a rule with no condition.
    let first_says_wins = first.has(Tag::LastWins);
    let opposite_rule = first_tagged(facts, if first_says_wins { Tag::LastLoses } else { Tag::LastWins });
    let is_opposite = |node: &&Node| node.has(Tag::LastWins) != first_says_wins;
    if let Some(same) = otherwise.iter().find(|node| !is_opposite(node)) {
        return Err(Obstacle::conflict(same));
    }
    if otherwise.is_empty() && opposite_rule.is_none() && !conditional.iter().any(is_opposite) {
        return Err(Obstacle::unclear(first));
    }
    Ok(winning)
}

/// The condition under which the last mover wins, by one sentence.
/// A test that doesn't say what it counts is taken to count the same as the ending.
fn winning_condition(node: &Node, end: &PileCondition) -> OrObstacle<PileCondition> {
    let mut condition = PileCondition::of_tests_in(node)?;
    for test in condition.tests.iter_mut().filter(|test| test.subject == Subject::Unnamed) {
        match end.tests[..] {
            // The ending doesn't single out one pile, so it is not known which is meant.
            [PileTest { subject: Subject::Some | Subject::Every, .. }] => return Err(Obstacle::unclear(node)),
            [only] if test.relation != Relation::AllEqual => test.subject = only.subject,
            _ => {}
        }
    }
    Ok(if node.has(Tag::LastWins) { condition } else { condition.negated() })
}

/// Whether only the moves that the winner makes are counted, in a game that the last mover may lose.
fn counts_moves_made(
    facts: &[&Node],
    questions_count_made: bool,
    winner: &Winner,
    node: &Node,
    log: &mut Log,
) -> OrObstacle<bool> {
    let credited = first_tagged(facts, Tag::Credited);
    let made = first_tagged(facts, Tag::Made);
    for (said, counting) in [(credited, "credited"), (made, "made")] {
        if let Some(node) = said {
            log.add_fact(node, Message::TakenCounting { counting: counting.to_owned() });
        }
    }
    // The last mover loses by overshooting a bound, as in «если в куче не более 60 камней, …, иначе…».
    let is_overshoot =
        matches!(winner, Winner::LastMoverIf(condition) if condition.tests.iter().all(|test| test.bound().is_some()));
    let says_made = made.is_some() || questions_count_made;
    match credited {
        Some(node) if says_made => Err(Obstacle::conflict(node)),
        Some(_) => Ok(false),
        None if says_made => Ok(true),
        // Where a bound on the stones decides the winner, published keys count the loser's last move as the winner's.
        None if is_overshoot => {
            log.note(Message::AssumedCredited);
            Ok(false)
        }
        None => Ok(log.takes_other_meaning(Doubt::Counting, node)),
    }
}
