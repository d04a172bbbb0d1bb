//! Replays the strategies of every recipe against the bare rules.

use std::collections::HashSet;

use super::{Consequence, Explanation, Strategy, Turn};
use crate::generate::{Mix, Wanted, built_in_names, pick};
use crate::question::{Condition, Engine, Judge, Player, Solved, plies_for};
use crate::rules::{Position, Rules};
use crate::testing::{Unwatched, solved};

fn samples() -> Vec<Solved> {
    let wanted = Wanted { count: 4, seed: 13, exclude: &Default::default(), allow_similar: false, monitor: &Unwatched };
    let generated = built_in_names().flat_map(|name| pick(&Mix::built_in(name).unwrap(), &wanted).unwrap().problems);
    generated.chain(solved(include_str!("../../tests/data/tutorials.yaml"))).collect()
}

fn successors(rules: &Rules, from: &Position) -> HashSet<Position> {
    assert!(!rules.is_over(&from.piles).unwrap(), "a move is made after the end");
    rules.steps(from).unwrap().iter().map(|step| step.to).collect()
}

/// Checks a move, and returns whether the game has ended with the strategy's owner winning.
fn ends_in_a_win(rules: &Rules, from: &Position, turn: &Turn, by_winner: bool) -> bool {
    let to = &turn.step.to;
    assert!(successors(rules, from).contains(to), "an illegal move");
    assert_eq!(turn.to.replace('\u{a0}', " "), rules.show(&to.piles).to_string());
    let mover_won = if rules.is_over(&to.piles).unwrap() {
        Some(rules.last_mover_wins(&to.piles).unwrap())
    } else {
        successors(rules, to).is_empty().then_some(true)
    };
    assert_eq!(mover_won.is_none(), turn.effect == Consequence::GoesOn);
    assert_ne!(mover_won, Some(!by_winner), "the strategy loses");
    mover_won.is_some()
}

/// Returns the plies of the longest line.
fn replay(rules: &Rules, from: &Position, turns: &[Turn], by_winner: bool) -> u32 {
    if by_winner {
        assert_eq!(turns.len(), 1);
    } else {
        assert_eq!(
            turns.iter().map(|turn| turn.step.to).collect::<HashSet<_>>(),
            successors(rules, from),
            "a reply is left out"
        );
    }
    let depth = |turn: &Turn| {
        if ends_in_a_win(rules, from, turn, by_winner) {
            0
        } else {
            replay(rules, &turn.step.to, &turn.next, !by_winner)
        }
    };
    1 + turns.iter().map(depth).max().unwrap()
}

fn replay_table(rules: &Rules, strategy: &Strategy) {
    let listed: HashSet<Position> = strategy.rows.iter().map(|row| row.position).collect();
    for rows in strategy.rows.chunk_by(|before, after| before.position == after.position) {
        assert_eq!(
            rows.iter().map(|row| row.reply.step.to).collect::<HashSet<_>>(),
            successors(rules, &rows[0].position)
        );
        for row in rows.iter().filter(|row| !ends_in_a_win(rules, &row.position, &row.reply, false)) {
            let answer = row.answer.as_ref().unwrap();
            assert!(
                ends_in_a_win(rules, &row.reply.step.to, answer, true)
                    || listed.contains(&answer.step.to)
                    || strategy.cut
            );
        }
    }
}

#[test]
fn every_strategy_covers_every_reply_and_wins_in_time() {
    let (mut trees, mut tables) = (0, 0);
    for problem in samples() {
        let (rules, engine) = (&problem.rules, Engine::new(&problem.rules));
        let solution = Explanation::of(&problem, &Judge::new(&engine));
        assert!(solution.cut_by.is_none());
        for (question, argument) in problem.questions.iter().zip(&solution.arguments) {
            let needs_one = matches!(question.when, Condition::WinsIn(Player::Vanya, _) | Condition::WinsIn(_, 2..));
            assert!(
                argument.strategy.is_some() || !needs_one,
                "{} has no strategy for task {}",
                problem.id(),
                question.task
            );
            let Some(strategy) = &argument.strategy else { continue };
            replay_table(rules, strategy);
            tables += usize::from(strategy.tree.is_none());
            let Some(tree) = &strategy.tree else { continue };
            let starts = argument.unknowns().map(|[k, s]| problem.starts_of(question).position(k, s).unwrap().unwrap());
            let start =
                starts.into_iter().find(|start| crate::wording::position_text(rules, start) == strategy.start).unwrap();
            let plies = replay(rules, &start, tree, strategy.winner == Player::Petya);
            if let Condition::WinsIn(player, moves) = question.when {
                assert_eq!(player, strategy.winner);
                assert!(
                    Some(plies) <= plies_for(rules.counting, player, moves.into()),
                    "{} wins too late",
                    problem.id()
                );
            }
            trees += 1;
        }
    }
    assert!(trees > 200 && tables > 5, "{trees} trees and {tables} tables");
}
