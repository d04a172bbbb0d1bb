//! Replays the strategies of every recipe against the bare rules.

mod inequalities;

use std::collections::HashSet;

use super::reason::{Reason, Try};
use super::refutation::Flaw;
use super::starts::NO_K;
use super::{Consequence, Explanation, Strategy, Turn, refute};
use crate::generate::{Mix, Source, Wanted, built_in_names, pick};
use crate::host::Unwatched;
use crate::question::{Condition, Engine, Judge, Player, Solved, plies_for};
use crate::rules::{Position, Rules};
use crate::testing::solved;

fn samples() -> Vec<Solved> {
    let wanted = Wanted { count: 4, seed: 13, exclude: &Default::default(), allow_similar: false, monitor: &Unwatched };
    let generated = built_in_names()
        .flat_map(|name| pick(&Source::of_mix(Mix::built_in(name).unwrap(), 1), &wanted).unwrap().problems);
    generated.chain(solved(include_str!("../../../tests/data/tutorials.yaml"))).collect()
}

fn successors(rules: &Rules, from: &Position) -> HashSet<Position> {
    assert!(!rules.is_over(from).unwrap(), "a move is made after the end");
    rules.steps(from).unwrap().iter().map(|step| step.to).collect()
}

/// Checks a move, and returns whether the game has ended with the strategy's owner winning. `by_winner` says that the
/// move is the owner's.
fn ends_in_a_win(rules: &Rules, from: &Position, turn: &Turn, by_winner: bool) -> bool {
    let to = &turn.step.to;
    assert!(successors(rules, from).contains(to), "an illegal move");
    assert_eq!(turn.to.replace('\u{a0}', " ").replace('−', "-"), rules.show(&to.piles).to_string());
    let mover_won = if rules.is_over(to).unwrap() {
        Some(rules.last_mover_wins(to).unwrap())
    } else {
        successors(rules, to).is_empty().then_some(true)
    };
    assert_eq!(mover_won.is_none(), turn.effect == Consequence::GoesOn);
    assert_ne!(mover_won, Some(!by_winner), "the strategy loses");
    mover_won.is_some()
}

/// Checks a tree of moves, whose first are the winner's if `by_winner`. Returns the plies of the longest line.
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
        for row in rows {
            let by_winner = false;
            if ends_in_a_win(rules, &row.position, &row.reply, by_winner) {
                continue;
            }
            let answer = row.answer.as_ref().unwrap();
            let by_winner = true;
            let is_won = ends_in_a_win(rules, &row.reply.step.to, answer, by_winner);
            assert!(is_won || listed.contains(&answer.step.to) || strategy.cut);
        }
    }
}

#[test]
fn every_strategy_covers_every_reply_and_wins_in_time() {
    let mut trees = 0;
    let mut tables = 0;
    for problem in samples() {
        let rules = &problem.rules;
        let engine = Engine::new(rules);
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
            let mut starts =
                argument.unknowns().map(|[k, s]| problem.starts_of(question).position(k, s).unwrap().unwrap());
            let start = starts.find(|start| crate::wording::position_text(rules, start) == strategy.start).unwrap();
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

/// Whether the mover can force a win within `plies` plies, by the bare rules.
fn can_win(rules: &Rules, from: &Position, plies: u32) -> bool {
    let is_winning_move = |to: &Position| {
        if rules.is_over(to).unwrap() {
            return rules.last_mover_wins(to).unwrap();
        }
        must_lose(rules, to, plies - 1)
    };
    plies > 0 && rules.steps(from).unwrap().iter().any(|step| is_winning_move(&step.to))
}

/// Whether the mover loses within `plies` plies whatever they do, by the bare rules.
fn must_lose(rules: &Rules, from: &Position, plies: u32) -> bool {
    let is_losing_move = |to: &Position| {
        if rules.is_over(to).unwrap() {
            return !rules.last_mover_wins(to).unwrap();
        }
        can_win(rules, to, plies - 1)
    };
    rules.steps(from).unwrap().iter().all(|step| plies > 0 && is_losing_move(&step.to))
}

fn assert_legal(rules: &Rules, from: &Position, turn: &Turn) {
    assert!(rules.steps(from).unwrap().iter().any(|step| step.to == turn.step.to));
}

/// Checks the play that a reason shows, and returns how many escapes it has checked.
fn replay_reason(rules: &Rules, start: Position, reason: &Reason) -> usize {
    let mut position = start;
    let mut escapes = 0;
    match reason {
        Reason::Wins { line, winner, is_cut, .. } => {
            for turn in line {
                assert_legal(rules, &position, turn);
                position = turn.step.to;
            }
            let has_last_mover_won = !rules.is_over(&position).unwrap() || rules.last_mover_wins(&position).unwrap();
            let last_mover = if line.len() % 2 == 1 { Player::Petya } else { Player::Vanya };
            assert!(*is_cut || has_last_mover_won == (*winner == last_mover));
        }
        Reason::Escapes { player, moves, opening, tries, .. } => {
            assert_eq!(opening.is_some(), *player == Player::Vanya);
            if let Some(turn) = opening {
                assert_legal(rules, &position, turn);
                position = turn.step.to;
            }
            for Try { attempt, reply } in tries {
                let Some(reply) = reply else { continue };
                assert_legal(rules, &position, attempt);
                assert_legal(rules, &attempt.step.to, reply);
                let left = plies_for(rules.counting, Player::Petya, i64::from(*moves) - 1).unwrap();
                assert!(reply.effect != Consequence::GoesOn || !can_win(rules, &reply.step.to, left));
                escapes += 1;
            }
        }
        _ => {}
    }
    escapes
}

#[test]
fn a_wrong_value_is_refuted_by_legal_play_and_a_fitting_one_is_not() {
    let mut refuted = 0;
    let mut escapes = 0;
    for problem in samples() {
        let engine = Engine::new(&problem.rules);
        let judge = Judge::new(&engine);
        for (index, question) in problem.questions.iter().enumerate() {
            let starts = problem.starts_of(question);
            if !question.ask.names_values() || starts.is_pairs() {
                continue;
            }
            let Some(first) = question.key().first() else { continue };
            let fitting = judge.scan(starts).starts_to_show(question).unwrap();
            for s in (first - 3..first + 4).filter(|s| !question.key().contains(s) && *s <= fitting.searched_to) {
                let flaws = refute(&problem, index, &[s], &judge);
                let is_denied = flaws.iter().any(|flaw| matches!(flaw, Flaw::Refuted { .. } | Flaw::Outside { .. }));
                assert!(
                    is_denied != fitting.values.contains(&s) || (!fitting.complete && s > *first),
                    "{} at {s}",
                    problem.id()
                );
                for flaw in &flaws {
                    let Flaw::Refuted { reasons, .. } = flaw else { continue };
                    for reason in reasons {
                        refuted += 1;
                        escapes += replay_reason(&problem.rules, starts.position(NO_K, s).unwrap().unwrap(), reason);
                    }
                }
            }
        }
    }
    assert!(refuted > 300 && escapes > 100, "{refuted} refuted, {escapes} escapes");
}

#[test]
fn every_derived_group_is_that_of_the_bare_rules() {
    let mut derived = HashSet::new();
    let mut underived = HashSet::new();
    for problem in samples() {
        let rules = &problem.rules;
        let engine = Engine::new(rules);
        let family = problem.about.family.clone().unwrap_or_default();
        let Some(derivation) = Explanation::of(&problem, &Judge::new(&engine)).derivation else {
            underived.insert(family);
            continue;
        };
        derived.insert(family);
        for (plies, stage) in (1..).zip(&derivation.stages) {
            let is_win = matches!(stage.group, super::Group::Win { .. });
            for finding in stage.others.iter().chain([&stage.own]) {
                for s in 1..400 {
                    let start = position_in_row(&problem, finding.row, s);
                    let is_looked_at =
                        derivation.horizon.is_none_or(|last| s <= last) && !rules.is_over(&start).unwrap();
                    let is_in = is_looked_at && is_decided_in(rules, &start, is_win, plies);
                    let piles = start.piles;
                    assert_eq!(finding.values.contains(s), is_in, "{} at {piles:?} in {:?}", problem.id(), stage.group);
                }
            }
        }
    }
    let exam_forms =
        ["demo-2024", "demo-2026", "demo-2027", "first-lesson", "easy", "one-pile", "one-pile-down", "two-piles"];
    assert!(exam_forms.iter().all(|name| derived.contains(*name) && !underived.contains(*name)), "{underived:?}");
    assert!(derived.len() >= 26, "{derived:?}");
    assert!(
        ["limited-supply", "exact-target", "last-stone", "misere", "both-piles"]
            .iter()
            .all(|name| derived.contains(*name)),
        "{underived:?}"
    );
}

/// The position that a derivation means by a row and a value of S. With two piles, `row` is the size of the other one.
fn position_in_row(problem: &Solved, row: i64, s: i64) -> Position {
    let unknown = problem.start.iter().position(|pile| pile.as_int().is_none()).unwrap();
    let mut piles = [row, if problem.rules.piles > 1 { row } else { 0 }, 0];
    piles[unknown] = s;
    Position::new(piles)
}

/// Whether the mover wins, or else loses, within `plies` plies and not within two fewer.
fn is_decided_in(rules: &Rules, from: &Position, is_win: bool, plies: u32) -> bool {
    let within = |plies| if is_win { can_win(rules, from, plies) } else { must_lose(rules, from, plies) };
    within(plies) && (plies <= 2 || !within(plies - 2))
}

#[test]
fn a_grid_has_a_column_for_every_start_that_its_table_lists() {
    for problem in samples() {
        let engine = Engine::new(&problem.rules);
        for board in Explanation::of(&problem, &Judge::new(&engine)).boards {
            let Some(grid) = &board.grid else { continue };
            for row in serde_json::json!(board)["groups"].as_array().unwrap() {
                let ends = row["values"]["runs"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .flat_map(|stretch| [&stretch["first"], &stretch["last"]]);
                for s in ends.map(|end| end.as_i64().unwrap()) {
                    assert!(
                        grid.columns.iter().any(|column| (column.first..=column.last).contains(&s)),
                        "{} at {s}",
                        problem.id()
                    );
                }
            }
        }
    }
}
