//! Replays every inequality and range that a solution prints, from its printed text, against the bare rules.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{can_win, is_decided_in, position_in_row, samples};
use crate::explain::derivation::Derivation;
use crate::explain::deriver::{Finding, Lead};
use crate::explain::starts::NO_K;
use crate::explain::{CourseLesson, Explanation, Group, LessonGames};
use crate::question::{Engine, Judge, Solved, Starts, Variant};
use crate::rules::{Position, Rules, Scope, Var};
use crate::testing::solved;

const LARGEST_START: i64 = 400;

fn games() -> Vec<Solved> {
    let questions = "questions: [{ task: 19, when: mistake, ask: min }, { task: 21, when: vanya_2, ask: min }]";
    let unusual = [
        "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 121\nwin: a <= 152",
        "start: [S]\nrange: 17..\nmoves: [x - 3, x - 10, x // 4]\nend: a <= 16",
        "start: [S, 4]\nmoves: [x + 1, x * 2]\nend: 2 * a + b > 70",
    ];
    samples().into_iter().chain(unusual.iter().flat_map(|rules| solved(&format!("{rules}\n{questions}")))).collect()
}

/// The value of a printed formula, such as `2S + 7` or `⌊S / 4⌋`.
fn value_of(printed: &str, s: i64) -> i64 {
    let mut text = String::new();
    for sign in printed.chars() {
        if "S(⌊⌈".contains(sign) && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push('*');
        }
        match sign {
            '⌊' => text += "floor(",
            '⌈' => text += "ceil(",
            '⌋' | '⌉' => text.push(')'),
            '−' => text.push('-'),
            '·' => text.push('*'),
            '\u{a0}' => text.push(' '),
            other => text.push(other),
        }
    }
    let formula =
        Scope { vars: &[Var::S], params: &[] }.number(&text).unwrap_or_else(|error| panic!("{printed}: {error}"));
    // The formula has no variable but S, so all of them may take its value.
    formula.eval(&[s; 8]).unwrap()
}

/// The position that a lead's printed text, such as `(7, 2S)`, names.
fn landing(lead: &Lead, rules: &Rules, s: i64) -> Position {
    let text = if rules.piles == 1 { &lead.position[..] } else { &lead.position[1..lead.position.len() - 1] };
    let mut piles = [0; 3];
    for (pile, part) in piles.iter_mut().zip(text.split(',')) {
        *pile = value_of(part, s);
    }
    Position::new(piles)
}

/// Whether a move to this position does what the words over the leads say. With no `group`, they are about a mistake.
fn serves(rules: &Rules, to: &Position, group: Option<Group>) -> bool {
    // With `counting: made`, a win in so many moves may take one more ply: the opponent's losing last move.
    let extra = u32::from(rules.counts_made_moves());
    match group {
        Some(Group::Win { moves: Some(1) }) if extra == 0 => {
            rules.is_over(to).unwrap() && rules.last_mover_wins(to).unwrap()
        }
        Some(Group::Loss { .. }) if rules.is_over(to).unwrap() => !rules.last_mover_wins(to).unwrap(),
        _ if rules.is_over(to).unwrap() => false,
        Some(Group::Win { moves: Some(moves) }) => {
            let opponent_wins = false;
            is_decided_in(rules, to, opponent_wins, 2 * moves - 2 + extra)
        }
        Some(Group::Loss { moves: Some(moves) }) => can_win(rules, to, (2 * moves + extra).saturating_sub(1)),
        _ => can_win(rules, to, 1 + extra),
    }
}

/// Returns how many inequalities it has checked.
fn replay(problem: &Solved, derivation: &Derivation, finding: &Finding, group: Option<Group>) -> usize {
    let rules = &problem.rules;
    let needs_all = matches!(group, Some(Group::Loss { .. }));
    for s in 1..=derivation.horizon.unwrap_or(LARGEST_START).min(LARGEST_START) {
        let from = position_in_row(problem, finding.row, s);
        if rules.is_over(&from).unwrap() {
            continue;
        }
        let place = format!("{} at {:?} for {group:?}", problem.id(), from.piles);
        let legal: Vec<Position> = rules.steps(&from).unwrap().iter().map(|step| step.to).collect();
        for lead in finding.leads.iter().flatten() {
            let to = landing(lead, rules, s);
            assert_eq!(
                lead.target.contains(value_of(&lead.left, s)),
                lead.solved.contains(s),
                "{place}: {}",
                lead.left
            );
            let is_true = if legal.contains(&to) && lead.allowed.as_ref().is_none_or(|allowed| allowed.contains(s)) {
                serves(rules, &to, group)
            } else {
                // A move that can't be made doesn't spoil "every move", and doesn't count as "some move".
                needs_all
            };
            assert_eq!(lead.values.contains(s), is_true, "{place}: the move to {}", lead.position);
        }
        let serving = legal.iter().filter(|to| serves(rules, to, group)).count();
        let enough_serve = if needs_all { serving == legal.len() } else { serving > 0 };
        assert_eq!(finding.combined.contains(s), enough_serve, "{place}");
    }
    finding.leads.iter().flatten().count()
}

#[test]
fn every_step_of_every_derivation_is_true() {
    let mut checked = 0;
    for problem in games() {
        let engine = Engine::new(&problem.rules);
        let Some(derivation) = Explanation::of(&problem, &Judge::new(&engine)).derivation else { continue };
        for stage in &derivation.stages {
            for finding in stage.others.iter().chain([&stage.own]) {
                checked += replay(&problem, &derivation, finding, Some(stage.group));
            }
        }
        checked += derivation.mistake.as_ref().map_or(0, |finding| replay(&problem, &derivation, finding, None));
    }
    assert!(checked > 2_000, "{checked}");
}

fn is_listed(values: &Value, s: i64) -> bool {
    values["runs"].as_array().unwrap().iter().any(|stretch| numbers_in(stretch).contains(&s))
}

fn numbers_in(stretch: &Value) -> RangeInclusive<i64> {
    stretch["first"].as_i64().unwrap()..=stretch["last"].as_i64().unwrap()
}

/// Checks that an argument's inequality holds on just the side of its bound that it names.
fn check_inequality(problem: &Solved, inequality: &Value) {
    let right = inequality["right"].as_i64().unwrap();
    let bound = inequality["bound"].as_i64().unwrap();
    for s in (bound - 20).max(1)..bound + 20 {
        let left = value_of(inequality["math"].as_str().unwrap(), s);
        let holds = if inequality["at_least"] == true { left >= right } else { left <= right };
        let is_claimed = if inequality["rising"] == true { s >= bound } else { s <= bound };
        assert_eq!(holds, is_claimed, "{} at {s}", problem.id());
    }
}

/// Checks the table of a board, and returns how many ends of ranges it has checked.
fn check_ranges(problem: &Solved, starts: Starts, board: &Value) -> usize {
    let rules = &problem.rules;
    let mut checked = 0;
    for row in board["groups"].as_array().unwrap().iter().filter(|row| row["values"]["cut"] == false) {
        let Some(moves @ 1..=2) = row["group"]["moves"].as_u64() else { continue };
        let is_win = row["group"]["kind"] == "win";
        let plies = 2 * moves as u32 - u32::from(is_win) + u32::from(rules.counts_made_moves());
        let listed = |s| is_listed(&row["values"], s);
        // Four plies of many moves take the bare rules long, so only the ends of each range are tried.
        let is_edge = |s: &i64| listed(s - 1) != listed(s + 1) || listed(*s) != listed(s + 1);
        for s in numbers_in(&board["shown"]).filter(is_edge) {
            let start = starts.position(NO_K, s).unwrap().filter(|start| !rules.is_over(start).unwrap());
            let is_in = start.is_some_and(|start| {
                !rules.steps(&start).unwrap().is_empty() && is_decided_in(rules, &start, is_win, plies)
            });
            assert_eq!(listed(s), is_in, "{} at {s} in {}", problem.id(), row["group"]);
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_range_of_a_group_and_every_inequality_of_an_argument_is_true() {
    let mut ranges = 0;
    let mut inequalities = 0;
    for problem in games() {
        let engine = Engine::new(&problem.rules);
        let solution = json!(Explanation::of(&problem, &Judge::new(&engine)));
        for argument in solution["arguments"].as_array().unwrap() {
            if !argument["inequality"].is_null() {
                check_inequality(&problem, &argument["inequality"]);
                inequalities += 1;
            }
        }
        if let [starts] = problem.all_starts()[..]
            && !starts.is_fixed()
            && !starts.is_pairs()
            && let Some(board) = solution["boards"].get(0)
        {
            ranges += check_ranges(&problem, starts, board);
        }
    }
    assert!(ranges > 2_000 && inequalities > 50, "{ranges} ends of ranges, {inequalities} inequalities");
}

#[test]
fn a_lesson_shows_one_game_and_sets_others() {
    for (place, problem) in games().into_iter().enumerate() {
        // Making a lesson is slow, so only a sample of the games is tried.
        if place % 8 != 0 && problem.about.family.as_deref() != Some("first-lesson") {
            continue;
        }
        let run = Variant::number_all(vec![problem], None);
        for course in CourseLesson::ALL.into_iter().filter(|course| *course != CourseLesson::Program || place % 32 == 0)
        {
            let LessonGames { together, alone } = LessonGames::of(course, &run).unwrap();
            assert!(alone.iter().all(|game| game.fingerprint() != together.fingerprint()));
            let tree_start = together.questions[2].key()[0];
            let is_an_answer = alone[0].questions.iter().any(|question| question.key().contains(&tree_start));
            assert!(course != CourseLesson::OnePile || !is_an_answer, "{}", run[0].id());
        }
    }
}
