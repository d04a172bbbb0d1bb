//! The sheet with a row for each S.

use rust_xlsxwriter::utility::column_number_to_name;
use rust_xlsxwriter::{ConditionalFormatCell, ConditionalFormatCellRule, Format, Formula, Worksheet, XlsxError};

use super::UNUSED_K;
use super::columns::Column;
use super::formula::quoted;
use super::frame::{ANSWERS_ROW, FIRST_QUESTION_COLUMN, Frame, GROUP_COLUMN, HEADER_ROW, THRESHOLD_CELL, WIDTH};
use super::plan::Plan;
use crate::explain::{Analyst, Group};
use crate::question::{Ask, Engine, Judge, Order, Player, Question, Variant, plies_for};
use crate::render::spreadsheet::{centred_format, head_format};
use crate::rules::{Expr, Joined, Piles, Var};
use crate::solver::bounded::Goal;
use crate::wording::in_math;

/// How many more values than the key's an answer has room for, once the threshold is changed.
const SPARE_VALUES: usize = 8;
/// The most values in a key. The formula that lists more would be too long for Excel.
const MOST_LISTED: usize = 120;
/// The background of a cell whose goal holds.
const HOLDS_COLOUR: u32 = 0xDDE6F3;

/// A plan laid out on a sheet, with the solver's results for its formulas.
pub struct Workings {
    pub plan: Plan,
    /// The solver's group for each row.
    groups: Vec<Group>,
    /// The values that fit each question.
    fitting: Vec<Vec<i64>>,
    /// The indices of the plan's columns, in the order in which they stand on the sheet.
    order: Vec<usize>,
}

/// The group of the first question's start for this S.
fn group_of_row(variant: &Variant, analyst: &Analyst, s: i64) -> Option<Group> {
    match variant.starts_of(&variant.questions[0]).position(UNUSED_K, s).ok()? {
        Some(start) if !variant.rules.is_over(&start).ok()? => Some(analyst.group_of(analyst.outcome(&start).ok()?)),
        _ => Some(Group::Over),
    }
}

/// The values that fit a question. `None` if its answer needs one that is past the `last` row.
fn fitting_values<'a>(variant: &'a Variant, question: &'a Question, judge: &Judge<'a>, last: i64) -> Option<Vec<i64>> {
    let values = judge.scan(variant.starts_of(question)).fitting((&question.when).into(), None).ok()?.values;
    let is_in_table = values.last().is_none_or(|value| *value <= last);
    let needs_only_smallest = matches!(question.ask, Ask::Min | Ask::TwoSmallest | Ask::ThreeSmallest);
    (is_in_table || needs_only_smallest).then_some(values)
}

/// Columns stand in the order of how far they look ahead, and then of the sizes of their piles.
fn sort_key(column: &Column) -> (u32, Vec<Option<i64>>) {
    // Plies are doubled, so that a mistake, a trap or a line stands just after the wins and losses of as many plies.
    let depth = match column.goal {
        Goal::LosingMove => 0,
        Goal::Wins(plies) | Goal::Loses(plies) => 2 * plies,
        Goal::Mistake(plies) | Goal::Trap(plies) => 2 * plies + 1,
        Goal::Line(line) => 2 * u32::from(line.plies) + 1,
    };
    let every_unknown_as_one = [1; 8];
    (depth, column.piles.iter().map(|pile| pile.eval(&every_unknown_as_one).ok()).collect())
}

impl Workings {
    /// `None` for a game that such a sheet can't hold.
    pub fn of(variant: &Variant) -> Option<Self> {
        if variant.questions.iter().any(|question| question.key().len() > MOST_LISTED) {
            return None;
        }
        let engine = Engine::new(&variant.rules);
        let judge = Judge::new(&engine);
        let analyst = Analyst::new(variant, &engine);
        let plan = Plan::of(variant, &judge)?;
        let mut order: Vec<usize> = (0..plan.columns.len()).collect();
        order.sort_by_key(|index| sort_key(&plan.columns[*index]));
        let groups = (plan.first..=plan.last).map(|s| group_of_row(variant, &analyst, s)).collect::<Option<_>>()?;
        let mut fitting = Vec::new();
        for question in &variant.questions {
            fitting.push(fitting_values(variant, question, &judge, plan.last)?);
        }
        Some(Self { plan, groups, fitting, order })
    }

    pub fn write(&self, frame: &Frame, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        frame.write_groups(sheet, self, &self.plan.groups)?;
        frame.write_questions(sheet, self, &self.plan.questions)?;
        frame.write_columns(sheet, self)
    }

    fn last_row(&self) -> u32 {
        HEADER_ROW + self.groups.len() as u32
    }

    /// The absolute address of a column's cells.
    /// Addresses count from 1, so the row under `HEADER_ROW` is `HEADER_ROW + 2`.
    fn range(&self, column: u16) -> String {
        format!("${0}${1}:${0}${2}", column_number_to_name(column), HEADER_ROW + 2, self.last_row() + 1)
    }

    /// Where the plan's columns begin: after those of the questions.
    fn first_column(&self) -> u16 {
        FIRST_QUESTION_COLUMN + self.fitting.len() as u16
    }

    /// The formula with addresses in place of the placeholders that [`Plan`] describes. `{row}` is still to be filled
    /// in: `{S} < {param0}` becomes `$A{row} < $B$4`.
    fn addressed(&self, formula: &str) -> String {
        let mut formula = formula.replace("{S}", "$A{row}").replace("{param0}", THRESHOLD_CELL).replace(", ", ",");
        for (column, index) in (self.first_column()..).zip(&self.order) {
            let cell = format!("{}{{row}}", column_number_to_name(column));
            formula = formula.replace(&format!("{{{index}}}"), &cell);
            formula = formula.replace(&format!("{{{index}:}}"), &self.range(column));
        }
        formula
    }

    /// Writes a formula of the plan down a column, with a result for each row.
    pub fn fill_column(
        &self,
        sheet: &mut Worksheet,
        column: u16,
        formula: &str,
        results: impl Iterator<Item = String>,
    ) -> Result<(), XlsxError> {
        let formula = self.addressed(formula);
        let format = centred_format();
        for (row, result) in (HEADER_ROW + 1..).zip(results) {
            let in_row = Formula::new(formula.replace("{row}", &(row + 1).to_string())).set_result(result);
            sheet.write_formula_with_format(row, column, in_row, &format)?;
        }
        Ok(())
    }
}

/// Picks a question's answer from `values`, the range that holds each S that fits.
fn answer_formula(question: &Question, values: &str) -> String {
    let small = |place: &str| format!("SMALL({values},{place})");
    let large = |place: &str| format!("LARGE({values},{place})");
    let mut parts = match question.ask {
        Ask::Min => vec![small("1")],
        Ask::Max => vec![large("1")],
        Ask::TwoSmallest => vec![small("1"), small("2")],
        Ask::ThreeSmallest => vec![small("1"), small("2"), small("3")],
        Ask::TwoLargest => vec![large("2"), large("1")],
        Ask::MinMax => vec![small("1"), large("1")],
        Ask::Sum => vec![format!("SUM({values})")],
        Ask::Product => vec![format!("PRODUCT({values})")],
        Ask::Count => vec![format!("COUNT({values})")],
        Ask::Middle => vec![format!("MEDIAN({values})")],
        Ask::TwoMiddle => vec![small(&format!("COUNT({values})/2")), small(&format!("COUNT({values})/2+1"))],
        Ask::One | Ask::Two | Ask::Three | Ask::All | Ask::AnyOne | Ask::AnyTwo | Ask::AnyThree => {
            return list_formula(question, values);
        }
        Ask::Winner | Ask::Length | Ask::WinningMove => unreachable!("a plan has no question about one start"),
    };
    if question.order == Order::Descending {
        parts.reverse();
    }
    parts.join("&\" \"&")
}

/// Lists the numbers of the range `values`: as many as the key has, and some to spare.
fn list_formula(question: &Question, values: &str) -> String {
    let rank = if question.order == Order::Descending { "LARGE" } else { "SMALL" };
    let places = 1..=question.key().len() + SPARE_VALUES;
    let parts: Vec<String> = places.map(|place| format!("IFERROR({rank}({values},{place})&\" \",\"\")")).collect();
    format!("TRIM({})", parts.join("&"))
}

/// Wins are green and losses red.
fn colour_of(group: Group) -> u32 {
    match group {
        Group::Win { moves: Some(1) } => 0xE2F0D9,
        Group::Win { .. } => 0xA9D08E,
        Group::Loss { moves: Some(..=1) } => 0xF4A58A,
        _ => 0xFBDDD0,
    }
}

impl Frame<'_> {
    /// Writes the column of S and the column of groups. Each of the `groups` comes with a test, and the first test
    /// that holds names the group of a row's start.
    pub fn write_groups(
        &self,
        sheet: &mut Worksheet,
        workings: &Workings,
        groups: &[(Group, String)],
    ) -> Result<(), XlsxError> {
        let plan = &workings.plan;
        sheet.write_string_with_format(HEADER_ROW, 0, "S", &head_format())?;
        sheet.write_string_with_format(
            HEADER_ROW,
            GROUP_COLUMN,
            self.labels.get("spreadsheet_group"),
            &head_format(),
        )?;
        for (row, s) in (HEADER_ROW + 1..).zip(plan.first..=plan.last) {
            sheet.write_number_with_format(row, 0, s as f64, &head_format())?;
        }
        for (group, _) in groups {
            let rule = ConditionalFormatCell::new()
                .set_rule(ConditionalFormatCellRule::EqualTo(self.group_name(*group)))
                .set_format(Format::new().set_background_color(colour_of(*group)));
            sheet.add_conditional_format(HEADER_ROW + 1, GROUP_COLUMN, workings.last_row(), GROUP_COLUMN, &rule)?;
        }
        // The formula is built from the inside out, so that the first test that holds names the group.
        let mut formula = quoted("");
        for (group, test) in groups.iter().rev() {
            formula = format!("IF({test}, {}, {formula})", quoted(&self.group_name(*group)));
        }
        formula = format!("IF({}, {}, {formula})", plan.over, quoted(&self.group_name(Group::Over)));
        workings.fill_column(sheet, GROUP_COLUMN, &formula, workings.groups.iter().map(|group| self.group_name(*group)))
    }

    fn group_name(&self, group: Group) -> String {
        if group == Group::Later { String::new() } else { self.labels.group(group) }
    }

    /// Writes a column for each question, which shows each S that fits, and the answer above it.
    /// For each question, `tests` has the formula that tells whether a row's S fits.
    pub fn write_questions(
        &self,
        sheet: &mut Worksheet,
        workings: &Workings,
        tests: &[String],
    ) -> Result<(), XlsxError> {
        let plan = &workings.plan;
        for (index, question) in self.variant.questions.iter().enumerate() {
            let column = FIRST_QUESTION_COLUMN + index as u16;
            let answer = format!("IFERROR({},\"—\")", answer_formula(question, &workings.range(column)));
            let answer = Formula::new(answer).set_result(Joined(question.key(), " ").to_string());
            sheet.write_formula_with_format(ANSWERS_ROW, column, answer, &head_format())?;

            let results = (plan.first..=plan.last).map(|s| match workings.fitting[index].binary_search(&s) {
                Ok(_) => s.to_string(),
                Err(_) => String::new(),
            });
            workings.fill_column(sheet, column, &format!("IF({}, {{S}}, \"\")", tests[index]), results)?;
        }
        Ok(())
    }

    fn write_columns(&self, sheet: &mut Worksheet, workings: &Workings) -> Result<(), XlsxError> {
        let marked = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(1));
        let marked = marked.set_format(Format::new().set_bold().set_background_color(HOLDS_COLOUR));
        for (place, index) in (workings.first_column()..).zip(&workings.order) {
            let column = &workings.plan.columns[*index];
            sheet.set_column_width(place, WIDTH)?;
            sheet.write_string_with_format(HEADER_ROW, place, self.title(column), &head_format())?;
            sheet.add_conditional_format(HEADER_ROW + 1, place, workings.last_row(), place, &marked)?;
            let results =
                column.values.iter().map(|value| value.map(|holds| u8::from(holds).to_string()).unwrap_or_default());
            workings.fill_column(sheet, place, &column.formula, results)?;
        }
        Ok(())
    }

    /// The names of the groups in which the player wins within this many plies, such as «В1 или В2».
    fn groups_within(&self, player: Player, plies: u32) -> String {
        let name = |moves| match player {
            Player::Petya => self.labels.group(Group::Win { moves: Some(moves) }),
            Player::Vanya => self.labels.group(Group::Loss { moves: Some(moves) }),
        };
        let is_within = |moves: &u32| plies_for(self.variant.rules.counting, player, (*moves).into()) <= Some(plies);
        let names: Vec<String> = (1..).take_while(is_within).map(name).collect();
        // If the plies leave no room for a move of the player, the group is that of a win in 0 moves.
        if names.is_empty() { name(0) } else { names.join(" или ") }
    }

    /// Says what a column marks, and at which position. A lone pile of S isn't named, since the row shows it.
    fn title(&self, column: &Column) -> String {
        let goal = match column.goal {
            Goal::Wins(plies) => self.groups_within(Player::Petya, plies),
            Goal::Loses(plies) => self.groups_within(Player::Vanya, plies),
            Goal::Mistake(plies) => {
                self.labels.fill("spreadsheet_mistake", &[("group", &self.groups_within(Player::Petya, plies))])
            }
            Goal::Trap(_) => self.labels.get("spreadsheet_trap").to_owned(),
            Goal::LosingMove => self.labels.get("spreadsheet_losing_move").to_owned(),
            Goal::Line(line) => self.labels.fill("spreadsheet_line", &[("plies", &line.plies)]),
        };
        let mut lines = vec![goal];
        if column.piles != [Expr::Var(Var::S)] {
            let piles: Vec<_> = column.piles.iter().map(in_math).collect();
            lines.push(Piles(&piles).to_string());
        }
        lines.push(self.describe_memory(column.memory));
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }
}
