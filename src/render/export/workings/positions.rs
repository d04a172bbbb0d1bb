//! The sheet of a game whose questions are about single starts: a row for each position that play can reach.

use rust_xlsxwriter::utility::row_col_to_cell;
use rust_xlsxwriter::{Formula, Worksheet, XlsxError};
use rustc_hash::FxHashMap;

use super::formula::{quoted, text};
use super::frame::{ANSWERS_ROW, FIRST_QUESTION_COLUMN, Frame, GROUP_COLUMN, HEADER_ROW, THRESHOLD_CELL, WIDTH};
use super::threshold::{largest_threshold, threshold_of, with_threshold, with_threshold_as_parameter};
use crate::explain::{Analyst, Group};
use crate::play::surely_ends;
use crate::question::{Ask, Engine, Player, Variant};
use crate::render::Labels;
use crate::render::spreadsheet::{centred_format, head_format};
use crate::rules::{Counting, Expr, Joined, Position, Rules, Var};
use crate::solver::Outcome;

const MOST_ROWS: usize = 6_000;
const MOST_MOVES: usize = 60;
/// More plies than any play of such a table has.
const NEVER: usize = 99_999;

/// The table of every position of a game, with the solver's results for its formulas.
pub struct Positions {
    /// The number in the ending that a pupil may change, if there is one.
    pub threshold: Option<i64>,
    rows: Vec<Row>,
    /// The row of each question's start.
    start_rows: Vec<usize>,
}

struct Row {
    position: Position,
    /// The rows that the moves lead to. `None` if the game is over here, whatever the threshold.
    next: Option<Vec<usize>>,
    outcome: Outcome,
    group: Group,
}

/// Each position with the positions that its moves lead to, or with `None` if the game is over there.
type Graph = FxHashMap<Position, Option<Vec<Position>>>;

/// Whether play goes on under any of these `rule_sets`. `None` if a rule fails.
fn goes_on(rule_sets: &[Rules], position: &Position) -> Option<bool> {
    for rules in rule_sets {
        if !rules.is_over(position).ok()? {
            return Some(true);
        }
    }
    Some(false)
}

/// Follows play as far as it goes under any of these `rule_sets`, which differ only in their threshold.
/// `None` if the graph is too large, or a rule fails.
fn explore(rule_sets: &[Rules], starts: &[Position]) -> Option<Graph> {
    let mut graph = Graph::default();
    let mut unvisited = starts.to_vec();
    while let Some(position) = unvisited.pop() {
        if graph.contains_key(&position) {
            continue;
        }
        let mut next = None;
        if goes_on(rule_sets, &position)? {
            let steps = rule_sets[0].steps(&position).ok()?;
            if steps.len() > MOST_MOVES {
                return None;
            }
            let reached: Vec<Position> = steps.iter().map(|step| step.to).collect();
            unvisited.extend(&reached);
            next = Some(reached);
        }
        graph.insert(position, next);
        if graph.len() > MOST_ROWS {
            return None;
        }
    }
    Some(graph)
}

/// The threshold, and a graph that serves for any value of it. `None` if the threshold can't be left to change.
fn explore_for_any_threshold(rules: &Rules, starts: &[Position]) -> Option<(i64, Graph)> {
    let threshold = threshold_of(&rules.end.when)?;
    // If a move has a comparison with the threshold, another threshold would give other moves, and so other rows.
    let mut in_moves = rules.moves.iter().flat_map(|entry| entry.expressions());
    if in_moves.any(|rule| with_threshold_as_parameter(rule, Some(threshold)) != *rule) {
        return None;
    }
    // The graph must cover the least and the largest threshold that a pupil may type.
    let rule_sets = [threshold, 1, largest_threshold(threshold)].map(|typed| with_threshold(rules, threshold, typed));
    Some((threshold, explore(&rule_sets, starts)?))
}

/// The row of the sheet, from 0, for a row of the table.
fn sheet_row(index: usize) -> u32 {
    HEADER_ROW + 1 + index as u32
}

impl Positions {
    /// `None` if some start has an unknown, or the game is too large, or play isn't proved to end.
    pub fn of(variant: &Variant) -> Option<Self> {
        let rules = &variant.rules;
        let engine = Engine::new(rules);
        let starts = variant.questions.iter().map(|question| variant.starts_of(question).only_position().ok()?);
        let starts: Vec<Position> = starts.collect::<Option<_>>()?;
        if !surely_ends(rules, &variant.least_piles()) {
            return None;
        }
        let (threshold, graph) = match explore_for_any_threshold(rules, &starts) {
            Some((threshold, graph)) => (Some(threshold), graph),
            None => (None, explore(std::slice::from_ref(rules), &starts)?),
        };

        let mut positions: Vec<Position> = graph.keys().copied().collect();
        // The memory's text only gives a fixed order to the rows that have the same piles.
        positions.sort_by_cached_key(|position| (position.piles, format!("{:?}", position.memory)));
        let row_of: FxHashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
        // This analyst counts the moves of every win and loss, however long it is.
        let analyst = Analyst { engine: &engine, depth: u32::MAX, unlimited: true };
        let mut rows = Vec::new();
        for (position, outcome) in positions.iter().zip(engine.exact.outcomes(&positions).ok()?) {
            let next = graph[position].as_ref().map(|next| next.iter().map(|to| row_of[to]).collect());
            let group = if rules.is_over(position).ok()? { Group::Over } else { analyst.group_of(Some(outcome)) };
            rows.push(Row { position: *position, next, outcome, group });
        }
        Some(Self { threshold, rows, start_rows: starts.iter().map(|start| row_of[start]).collect() })
    }

    pub fn write(&self, frame: &Frame, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let rules = &frame.variant.rules;
        let labels = &frame.labels;
        let first_pile_column = FIRST_QUESTION_COLUMN + self.start_rows.len() as u16;
        let cells = Cells { rules, first_pile_column, threshold: self.threshold };

        let left_titles = [labels.get("spreadsheet_position"), labels.get("spreadsheet_group")];
        let mut right_titles: Vec<&str> = Var::PILES[..rules.piles].iter().map(|pile| pile.name()).collect();
        right_titles.extend([labels.get("spreadsheet_wins"), labels.get("spreadsheet_plies")]);
        sheet.write_row_with_format(HEADER_ROW, 0, left_titles, &head_format())?;
        sheet.write_row_with_format(HEADER_ROW, first_pile_column, right_titles, &head_format())?;
        // A row's name may also say whose turn it is and what is barred.
        sheet.set_column_width(0, if rules.has_state() { 34 } else { WIDTH })?;

        for index in 0..self.rows.len() {
            self.write_row(frame, &cells, index, sheet)?;
        }
        for (question, start) in self.start_rows.iter().enumerate() {
            let column = FIRST_QUESTION_COLUMN + question as u16;
            let key = labels.key(frame.variant.key(question));
            let answer = Formula::new(self.answer_formula(frame, &cells, question)).set_result(key);
            sheet.write_formula_with_format(ANSWERS_ROW, column, answer, &head_format())?;
            sheet.write_string_with_format(sheet_row(*start), column, labels.get("start"), &centred_format())?;
        }
        Ok(())
    }

    fn write_row(&self, frame: &Frame, cells: &Cells, index: usize, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let rules = cells.rules;
        let labels = &frame.labels;
        let row = &self.rows[index];
        let centred = centred_format();

        let name = format!("{} {}", rules.show(&row.position.piles), frame.describe_memory(row.position.memory));
        sheet.write_string_with_format(sheet_row(index), 0, name.trim_end(), &head_format())?;
        let sizes = row.position.piles[..rules.piles].iter().map(|size| *size as f64);
        sheet.write_row_with_format(sheet_row(index), cells.first_pile_column, sizes, &centred)?;

        let over = cells.test(&rules.end.when, index);
        let next = row.next.as_deref();
        let is_won = matches!(row.outcome, Outcome::Win { .. });
        let plies = row.outcome.plies().unwrap_or_default();
        for (column, formula, result) in [
            (GROUP_COLUMN, cells.group_formula(index, &over, labels), labels.group(row.group)),
            (cells.wins_column(), cells.wins_formula(index, next, &over), u8::from(is_won).to_string()),
            (cells.plies_column(), cells.plies_formula(index, next, &over), plies.to_string()),
        ] {
            let formula = Formula::new(formula).set_result(result);
            sheet.write_formula_with_format(sheet_row(index), column, formula, &centred)?;
        }
        Ok(())
    }

    fn answer_formula(&self, frame: &Frame, cells: &Cells, question: usize) -> String {
        let start = self.start_rows[question];
        let answer = match frame.variant.questions[question].ask {
            Ask::Winner => {
                let [first, second] = Player::BOTH.map(|player| quoted(frame.variant.cast.name(player)));
                format!("IF({}=1,{first},{second})", cells.wins_cell(start))
            }
            Ask::Length => cells.winners_moves_formula(start),
            // The only other question about one start is `Ask::WinningMove`.
            _ => self.winning_moves_formula(cells, start),
        };
        format!("IF({},\"—\",{answer})", cells.test(&cells.rules.end.when, start))
    }

    /// Lists the positions, lost for the player to move, that a move from the row `start` leads to.
    fn winning_moves_formula(&self, cells: &Cells, start: usize) -> String {
        let mut next = self.rows[start].next.clone().unwrap_or_default();
        next.sort_unstable();
        next.dedup();
        let mut parts = Vec::new();
        // Two moves may give the same piles and bar different replies. The answer names such piles once.
        let piles_of = |row: usize| &self.rows[row].position.piles[..cells.rules.piles];
        for rows in next.chunk_by(|one, other| piles_of(*one) == piles_of(*other)) {
            let piles = Joined(piles_of(rows[0]), " ");
            // The product of these cells is 0 if any of the rows is lost.
            let wins: Vec<String> = rows.iter().map(|row| cells.wins_cell(*row)).collect();
            parts.push(format!("IF({}=0,\"{piles} \",\"\")", wins.join("*")));
        }
        format!("TRIM({})", parts.join("&"))
    }
}

/// Writes the addresses and formulas of the table's cells. A row is given by its index in `Positions::rows`.
struct Cells<'a> {
    rules: &'a Rules,
    /// The column of the first pile.
    first_pile_column: u16,
    threshold: Option<i64>,
}

impl Cells<'_> {
    fn wins_column(&self) -> u16 {
        self.first_pile_column + self.rules.piles as u16
    }

    fn plies_column(&self) -> u16 {
        self.wins_column() + 1
    }

    fn wins_cell(&self, row: usize) -> String {
        row_col_to_cell(sheet_row(row), self.wins_column())
    }

    fn plies_cell(&self, row: usize) -> String {
        row_col_to_cell(sheet_row(row), self.plies_column())
    }

    /// The formula for the moves that the winner is counted to make, as `question::winners_moves` counts them.
    fn winners_moves_formula(&self, row: usize) -> String {
        let credit = u8::from(self.rules.counting == Counting::Credited);
        format!("INT(({}+{}+{credit})/2)", self.plies_cell(row), self.wins_cell(row))
    }

    /// A condition of the rules, on the piles of a row.
    fn test(&self, condition: &Expr, row: usize) -> String {
        let condition = with_threshold_as_parameter(condition, self.threshold);
        let mut test = text(&condition).replace("{param0}", THRESHOLD_CELL).replace(", ", ",");
        for (column, pile) in (self.first_pile_column..).zip(Var::PILES) {
            test = test.replace(&format!("{{{}}}", pile.name()), &row_col_to_cell(sheet_row(row), column));
        }
        test
    }

    /// Gives the name of the row's group, such as «В2». `over` is the test that the game is over in this row.
    fn group_formula(&self, row: usize, over: &str, labels: &Labels) -> String {
        let win = quoted(labels.get("group_win"));
        let loss = quoted(labels.get("group_loss"));
        let ended = quoted(labels.get("group_over"));
        format!("IF({over},{ended},IF({}=1,{win},{loss})&{})", self.wins_cell(row), self.winners_moves_formula(row))
    }

    /// Gives 1 if the player to move wins, which is when some move leads to a row with 0, and 0 if not.
    /// If `next` is `None`, the game is over under every allowed threshold, so the formula's `NA()` never shows.
    fn wins_formula(&self, row: usize, next: Option<&[usize]>, over: &str) -> String {
        // The player to move wins a finished game only if the last move lost it.
        let if_over = match &self.rules.win {
            Some(win) => format!("IF({},0,1)", self.test(&win.when, row)),
            None => "0".to_owned(),
        };
        let if_going = match next {
            None => "NA()".to_owned(),
            Some([]) => "0".to_owned(),
            Some(next) => format!("IF(MIN({})=0,1,0)", arguments(next, |to| self.wins_cell(to))),
        };
        format!("IF({over},{if_over},{if_going})")
    }

    /// Gives the plies to the end of the game, when the winner hurries and the loser delays.
    fn plies_formula(&self, row: usize, next: Option<&[usize]>, over: &str) -> String {
        let if_going = match next {
            None => "NA()".to_owned(),
            Some([]) => "0".to_owned(),
            Some(next) => {
                // A move that doesn't win counts as `NEVER`, so that `MIN` passes it over.
                let winning =
                    arguments(next, |to| format!("IF({}=0,{},{NEVER})", self.wins_cell(to), self.plies_cell(to)));
                let all = arguments(next, |to| self.plies_cell(to));
                format!("1+IF({}=1,MIN({winning}),MAX({all}))", self.wins_cell(row))
            }
        };
        format!("IF({over},0,{if_going})")
    }
}

/// The arguments of a function, one for each of these rows.
fn arguments(rows: &[usize], argument: impl Fn(usize) -> String) -> String {
    rows.iter().copied().map(argument).collect::<Vec<_>>().join(",")
}
