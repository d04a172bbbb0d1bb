//! The sheet of a game whose questions are about single starts: a row for each position that play can reach.

use rust_xlsxwriter::utility::{column_number_to_name, row_col_to_cell};
use rust_xlsxwriter::{FormatAlign, Formula, Worksheet, XlsxError};
use rustc_hash::FxHashMap;

use super::frame::{ANSWERS, FIRST_QUESTION, Frame, HEADER, THRESHOLD_CELL, quoted};
use super::threshold::{largest, threshold_of, with_parameter};
use crate::explain::{Analyst, Group};
use crate::play::surely_ends;
use crate::question::{Ask, Engine, Player, Variant};
use crate::render::spreadsheet::{cell_format, head_format};
use crate::rules::{Counting, Dialect, Expr, Joined, Position, Rules, Var};
use crate::solver::Outcome;

const MOST_ROWS: usize = 6_000;
const MOST_MOVES: usize = 60;
/// More plies than any play of such a table has.
const NEVER: usize = 99_999;

pub struct Positions {
    pub threshold: Option<i64>,
    rows: Vec<Row>,
    /// The row of each question's start.
    starts: Vec<usize>,
}

struct Row {
    position: Position,
    /// The rows that its moves lead to, unless the game is over there whatever the threshold.
    next: Option<Vec<usize>>,
    outcome: Outcome,
    group: Group,
}

/// Each position with those that follow it, as far as play goes under any of these `games`.
fn explore(games: &[Rules], starts: &[Position]) -> Option<FxHashMap<Position, Option<Vec<Position>>>> {
    let (mut found, mut open) = (FxHashMap::default(), starts.to_vec());
    while let Some(position) = open.pop() {
        if let std::collections::hash_map::Entry::Vacant(e) = found.entry(position) {
            let goes_on = games.iter().try_fold(false, |any, rules| Some(any || !rules.is_over(&position).ok()?))?;
            let steps = goes_on.then(|| games[0].steps(&position).ok().filter(|steps| steps.len() <= MOST_MOVES));
            let next =
                steps.map_or(Some(None), |steps| Some(Some(Vec::from_iter(steps?.iter().map(|step| step.to)))))?;
            open.extend(next.iter().flatten());
            e.insert(next);
        }
        (found.len() <= MOST_ROWS).then_some(())?;
    }
    Some(found)
}

impl Positions {
    /// `None` if the game is too large, or may go round in a circle.
    pub fn of(variant: &Variant) -> Option<Self> {
        let (rules, engine) = (&variant.rules, Engine::new(&variant.rules));
        let starts = variant.questions.iter().map(|question| variant.starts_of(question).only_position().ok()?);
        let starts: Vec<Position> =
            starts.collect::<Option<_>>().filter(|_| surely_ends(rules, &variant.least_piles()))?;
        let is_in_moves = |own: &i64| {
            rules
                .moves
                .iter()
                .flat_map(|entry| entry.expressions())
                .any(|rule| with_parameter(rule, Some(*own)) != *rule)
        };
        let changeable = threshold_of(&rules.end.when).filter(|own| !is_in_moves(own)).and_then(|own| {
            let games = [own, 1, largest(own)]
                .map(|other| rules.map(|rule| with_parameter(rule, Some(own)).with_params(&[other])));
            Some((Some(own), explore(&games, &starts)?))
        });
        let (threshold, found) = changeable.or_else(|| Some((None, explore(std::slice::from_ref(rules), &starts)?)))?;
        let mut positions = Vec::from_iter(found.keys().copied());
        positions.sort_by_cached_key(|position| (position.piles, format!("{:?}", position.memory)));
        let places = FxHashMap::from_iter(positions.iter().copied().zip(0..));
        let analyst = Analyst { engine: &engine, depth: u32::MAX, unlimited: true };
        let row = |(position, outcome): (&Position, Outcome)| {
            let next = found[position].as_ref().map(|next| next.iter().map(|to| places[to]).collect());
            let group = if rules.is_over(position).ok()? { Group::Over } else { analyst.group_of(Some(outcome)) };
            Some(Row { position: *position, next, outcome, group })
        };
        let rows = positions.iter().zip(engine.exact.outcomes(&positions).ok()?).map(row).collect::<Option<_>>()?;
        Some(Self { threshold, rows, starts: starts.iter().map(|start| places[start]).collect() })
    }

    pub fn write(&self, frame: &Frame, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let (rules, labels, centred) =
            (&frame.variant.rules, &frame.labels, cell_format().set_align(FormatAlign::Center));
        let first_pile = FIRST_QUESTION + self.starts.len() as u16;
        let cells = Cells { rules, first_pile, threshold: self.threshold };
        let names = Var::PILES[..rules.piles].iter().map(|pile| pile.name());
        let titles = names.chain(["spreadsheet_wins", "spreadsheet_plies"].map(|key| labels.get(key)));
        sheet.write_row_with_format(
            HEADER,
            0,
            ["spreadsheet_position", "spreadsheet_group"].map(|key| labels.get(key)),
            &head_format(),
        )?;
        sheet.write_row_with_format(HEADER, first_pile, titles, &head_format())?;
        sheet.set_column_width(0, if rules.has_state() { 34 } else { 13 })?;
        for (index, row) in self.rows.iter().enumerate() {
            let (line, over) = (HEADER + 1 + index as u32, cells.test(&rules.end.when, index));
            let name = format!("{} {}", rules.show(&row.position.piles), frame.state(row.position.memory));
            sheet.write_string_with_format(line, 0, name.trim_end(), &head_format())?;
            sheet.write_row_with_format(
                line,
                first_pile,
                row.position.piles[..rules.piles].iter().map(|size| *size as f64),
                &centred,
            )?;
            let [win, loss, ended] = ["group_win", "group_loss", "group_over"].map(|key| quoted(labels.get(key)));
            let group = format!("IF({over},{ended},IF({}=1,{win},{loss})&{})", cells.wins(index), cells.moves(index));
            let [wins, plies] = cells.formulas(index, row.next.as_deref(), &over);
            let is_won = u8::from(matches!(row.outcome, Outcome::Win { .. })).to_string();
            let column = first_pile + rules.piles as u16;
            for (column, formula, result) in [
                (1, group, labels.group(row.group)),
                (column, wins, is_won),
                (column + 1, plies, row.outcome.plies().unwrap_or_default().to_string()),
            ] {
                sheet.write_formula_with_format(line, column, Formula::new(formula).set_result(result), &centred)?;
            }
        }
        for (index, start) in self.starts.iter().enumerate() {
            let column = FIRST_QUESTION + index as u16;
            let answer =
                Formula::new(self.answer(frame, &cells, index)).set_result(labels.key(frame.variant.key(index)));
            sheet.write_formula_with_format(ANSWERS, column, answer, &head_format())?;
            sheet.write_string_with_format(HEADER + 1 + *start as u32, column, labels.get("start"), &centred)?;
        }
        Ok(())
    }

    fn answer(&self, frame: &Frame, cells: &Cells, index: usize) -> String {
        let start = self.starts[index];
        let found = match frame.variant.questions[index].ask {
            Ask::Winner => {
                let [first, second] = Player::BOTH.map(|player| quoted(frame.variant.cast.name(player)));
                format!("IF({}=1,{first},{second})", cells.wins(start))
            }
            Ask::Length => cells.moves(start),
            _ => {
                let mut next = self.rows[start].next.clone().unwrap_or_default();
                next.sort_unstable();
                next.dedup();
                let piles = |row: usize| Joined(&self.rows[row].position.piles[..cells.rules.piles], " ").to_string();
                let each = next.iter().map(|row| format!("IF({}=0,\"{} \",\"\")", cells.wins(*row), piles(*row)));
                format!("TRIM({})", Vec::from_iter(each).join("&"))
            }
        };
        format!("IF({},\"—\",{found})", cells.test(&cells.rules.end.when, start))
    }
}

/// The addresses of the table, by the index of a row.
struct Cells<'a> {
    rules: &'a Rules,
    first_pile: u16,
    threshold: Option<i64>,
}

impl Cells<'_> {
    fn at(&self, row: usize, after_piles: u16) -> String {
        row_col_to_cell(HEADER + 1 + row as u32, self.first_pile + self.rules.piles as u16 + after_piles)
    }

    fn wins(&self, row: usize) -> String {
        self.at(row, 0)
    }

    fn plies(&self, row: usize) -> String {
        self.at(row, 1)
    }

    /// Those that the winner is counted to make.
    fn moves(&self, row: usize) -> String {
        format!(
            "INT(({}+{}+{})/2)",
            self.plies(row),
            self.wins(row),
            u8::from(self.rules.counting == Counting::Credited)
        )
    }

    fn test(&self, condition: &Expr, row: usize) -> String {
        let text =
            with_parameter(condition, self.threshold).text(Dialect::Spreadsheet).replace("{param0}", THRESHOLD_CELL);
        (self.first_pile..).zip(Var::PILES).fold(text.replace(", ", ","), |text, (column, pile)| {
            text.replace(
                &format!("{{{}}}", pile.name()),
                &format!("{}{}", column_number_to_name(column), HEADER as usize + 2 + row),
            )
        })
    }

    /// Whether the player to move wins, and in how many plies the game ends.
    fn formulas(&self, row: usize, next: Option<&[usize]>, over: &str) -> [String; 2] {
        let each =
            |cell: &dyn Fn(usize) -> String| Vec::from_iter(next.into_iter().flatten().map(|to| cell(*to))).join(",");
        let at_the_end =
            self.rules.win.as_ref().map_or("0".to_owned(), |win| format!("IF({},0,1)", self.test(&win.when, row)));
        let [wins, plies] = match next {
            None => ["NA()", "NA()"].map(str::to_owned),
            Some([]) => ["0", "0"].map(str::to_owned),
            Some(_) => {
                let soonest = each(&|to| format!("IF({}=0,{},{NEVER})", self.wins(to), self.plies(to)));
                let plies = format!("1+IF({}=1,MIN({soonest}),MAX({}))", self.wins(row), each(&|to| self.plies(to)));
                [format!("IF(MIN({})=0,1,0)", each(&|to| self.wins(to))), plies]
            }
        };
        [format!("IF({over},{at_the_end},{wins})"), format!("IF({over},0,{plies})")]
    }
}
