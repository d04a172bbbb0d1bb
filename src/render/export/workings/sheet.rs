//! Lays one variant's formulas out on a sheet.

use rust_xlsxwriter::utility::column_number_to_name;
use rust_xlsxwriter::{
    ConditionalFormatCell, ConditionalFormatCellRule, DataValidation, DataValidationRule, Format, FormatAlign, Formula,
    Worksheet, XlsxError,
};

use super::plan::{Column, Plan};
use crate::Result;
use crate::explain::{Analyst, Group};
use crate::question::{Ask, Engine, Judge, Player, Question, Slot, Variant, plies_for};
use crate::render::spreadsheet::{cell_format, fit_row, head_format};
use crate::render::{Labels, Settings, brief};
use crate::rules::{Joined, Piles};
use crate::solver::bounded::Goal;
use crate::wording::in_math;

/// Rows, from 0.
const RULES: u32 = 1;
const GUIDE: u32 = 2;
const THRESHOLD: u32 = 3;
const ANSWERS: u32 = 4;
const HEADER: u32 = 5;
/// The columns of S and of its group come before those of the questions.
const FIRST_QUESTION: u16 = 2;
const TEXT_COLUMNS: u16 = 9;
const WIDTH: u16 = 13;
/// How many more values than the key's an answer has room for, once the threshold is changed.
const SPARE_VALUES: usize = 8;

pub struct Sheet<'a> {
    pub variant: &'a Variant,
    labels: &'a Labels,
    name: String,
    rules: String,
    workings: Option<Workings>,
}

struct Workings {
    plan: Plan,
    /// The solver's group for each row, and the values that fit each question.
    groups: Vec<Group>,
    fitting: Vec<Vec<i64>>,
    /// The columns of the plan from left to right: by the moves that they look ahead.
    order: Vec<usize>,
}

impl Workings {
    fn of(variant: &Variant) -> Option<Self> {
        let engine = Engine::new(&variant.rules);
        let (judge, analyst) = (Judge::new(&engine), Analyst::new(variant, &engine));
        let plan = Plan::of(variant, &judge)?;
        let group = |s| match variant.starts_of(&variant.questions[0]).position(0, s).ok()? {
            Some(start) if !variant.rules.is_over(&start.piles).ok()? => {
                Some(analyst.group_of(analyst.outcome(&start).ok()?))
            }
            _ => Some(Group::Over),
        };
        let fitting = |index: usize| {
            let question = &variant.questions[index];
            let found = judge.scan(variant.starts_of(question)).fitting((&question.when).into(), None).ok()?;
            let is_in_table = found.values.last().is_none_or(|last| *last <= plan.last);
            (is_in_table || matches!(question.ask, Ask::Min | Ask::TwoSmallest)).then_some(found.values)
        };
        let depth = |index: &usize| match plan.columns[*index].goal {
            Goal::LosingMove => 0,
            Goal::Wins(plies) | Goal::Loses(plies) => 2 * plies,
            Goal::Mistake(plies) | Goal::Trap(plies) => 2 * plies + 1,
        };
        let mut order = Vec::from_iter(0..plan.columns.len());
        order.sort_by_key(|index| {
            (depth(index), Vec::from_iter(plan.columns[*index].piles.iter().map(|pile| pile.eval(&[1; 8]).ok())))
        });
        Some(Self {
            groups: (plan.first..=plan.last).map(group).collect::<Option<_>>()?,
            fitting: (0..variant.questions.len()).map(fitting).collect::<Option<_>>()?,
            order,
            plan,
        })
    }

    fn last_row(&self) -> u32 {
        HEADER + self.groups.len() as u32
    }

    fn range(&self, column: u16) -> String {
        format!("${0}${1}:${0}${2}", column_number_to_name(column), HEADER + 2, self.last_row() + 1)
    }

    fn first_column(&self) -> u16 {
        FIRST_QUESTION + self.fitting.len() as u16
    }

    /// The formula with addresses, in which `{row}` is still to be filled in.
    fn addressed(&self, formula: &str) -> String {
        let formula = formula.replace("{S}", "$A{row}").replace("{param0}", &format!("$B${}", THRESHOLD + 1));
        (self.first_column()..).zip(&self.order).fold(formula.replace(", ", ","), |formula, (column, index)| {
            let cell = format!("{}{{row}}", column_number_to_name(column));
            formula.replace(&format!("{{{index}}}"), &cell).replace(&format!("{{{index}:}}"), &self.range(column))
        })
    }

    fn fill(
        &self,
        sheet: &mut Worksheet,
        column: u16,
        formula: &str,
        results: impl Iterator<Item = String>,
    ) -> Result<(), XlsxError> {
        let (formula, format) = (self.addressed(formula), cell_format().set_align(FormatAlign::Center));
        for (row, result) in (HEADER + 1..).zip(results) {
            let own = Formula::new(formula.replace("{row}", &(row + 1).to_string())).set_result(result);
            sheet.write_formula_with_format(row, column, own, &format)?;
        }
        Ok(())
    }
}

fn answer_formula(question: &Question, values: &str) -> String {
    let small = |place: &str| format!("SMALL({values},{place})");
    let pair = |first: String, second: String| format!("{first}&\" \"&{second}");
    match question.ask {
        Ask::Min => small("1"),
        Ask::Max => format!("LARGE({values},1)"),
        Ask::TwoSmallest => pair(small("1"), small("2")),
        Ask::TwoLargest => pair(format!("LARGE({values},2)"), format!("LARGE({values},1)")),
        Ask::MinMax => pair(small("1"), format!("LARGE({values},1)")),
        Ask::Sum => format!("SUM({values})"),
        Ask::Product => format!("PRODUCT({values})"),
        Ask::Count => format!("COUNT({values})"),
        Ask::Middle => format!("MEDIAN({values})"),
        Ask::TwoMiddle => pair(small(&format!("COUNT({values})/2")), small(&format!("COUNT({values})/2+1"))),
        Ask::One | Ask::Two | Ask::Three | Ask::All => {
            let each = (1..=question.key().len() + SPARE_VALUES)
                .map(|place| format!("IFERROR({}&\" \",\"\")", small(&place.to_string())));
            format!("TRIM({})", Vec::from_iter(each).join("&"))
        }
    }
}

impl<'a> Sheet<'a> {
    pub fn of(variant: &'a Variant, settings: &'a Settings) -> Result<Self> {
        /// Excel takes no longer formula.
        const MOST_LISTED: usize = 120;
        let fits = variant.questions.iter().all(|question| question.key().len() <= MOST_LISTED);
        let (labels, rules) = (&settings.templates.labels, brief(variant, &settings.templates)?);
        let workings = fits.then(|| Workings::of(variant)).flatten();
        Ok(Self { variant, labels, name: settings.caption(variant.number()), rules, workings })
    }

    pub fn is_solved(&self) -> bool {
        self.workings.is_some()
    }

    pub fn write(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        // A teacher's label may hold what no sheet's name can.
        if sheet.set_name(&self.name).is_err() {
            sheet.set_name(self.variant.number().to_string())?;
        }
        sheet.set_formula_result_default("").set_paper_size(9).set_landscape().set_print_fit_to_pages(1, 0);
        sheet.set_column_range_width(0, TEXT_COLUMNS, WIDTH)?;
        sheet.write_string_with_format(0, 0, &self.name, &Format::new().set_bold().set_font_size(14))?;
        let guide = self.labels.get(if self.is_solved() { "spreadsheet_guide" } else { "spreadsheet_unsolved" });
        for (row, text) in [(RULES, self.rules.as_str()), (GUIDE, guide)] {
            sheet.merge_range(
                row,
                0,
                row,
                TEXT_COLUMNS - 1,
                text,
                &Format::new().set_text_wrap().set_align(FormatAlign::Top),
            )?;
            fit_row(sheet, row, [(text, TEXT_COLUMNS * WIDTH)])?;
        }
        let Some(workings) = &self.workings else { return Ok(()) };
        self.write_threshold(sheet, workings)?;
        self.write_groups(sheet, workings)?;
        self.write_questions(sheet, workings)?;
        self.write_columns(sheet, workings)?;
        sheet.set_row_height(HEADER, 48)?.set_freeze_panes(HEADER + 1, 0).map(drop)
    }

    fn write_threshold(&self, sheet: &mut Worksheet, workings: &Workings) -> Result<(), XlsxError> {
        let Some(threshold) = workings.plan.threshold.and_then(|threshold| i32::try_from(threshold).ok()) else {
            return Ok(());
        };
        let most = threshold.saturating_add(threshold / 4 + 1);
        let note = self.labels.fill("spreadsheet_threshold_note", &[("most", &most)]);
        let allowed = DataValidation::new().allow_whole_number(DataValidationRule::Between(1, most));
        let editable = cell_format().set_bold().set_background_color(0xFFF2A8).set_align(FormatAlign::Center);
        sheet.write_string_with_format(THRESHOLD, 0, self.labels.get("spreadsheet_threshold"), &head_format())?;
        sheet.write_number_with_format(THRESHOLD, 1, threshold, &editable)?.write_string(THRESHOLD, 2, note)?;
        sheet.add_data_validation(THRESHOLD, 1, THRESHOLD, 1, &allowed).map(drop)
    }

    fn write_groups(&self, sheet: &mut Worksheet, workings: &Workings) -> Result<(), XlsxError> {
        let (plan, name) =
            (&workings.plan, |group| if group == Group::Later { String::new() } else { self.labels.group(group) });
        sheet.write_string_with_format(HEADER, 0, "S", &head_format())?;
        sheet.write_string_with_format(HEADER, 1, self.labels.get("spreadsheet_group"), &head_format())?;
        for (row, s) in (HEADER + 1..).zip(plan.first..=plan.last) {
            sheet.write_number_with_format(row, 0, s as f64, &head_format())?;
        }
        let tests =
            [(Group::Over, &plan.over)].into_iter().chain(plan.groups.iter().map(|(group, test)| (*group, test)));
        let formula = tests.rev().fold("\"\"".to_owned(), |rest, (group, test)| {
            format!("IF({test}, \"{}\", {rest})", name(group).replace('"', "\"\""))
        });
        for (group, _) in &plan.groups {
            let colour = match group {
                Group::Win { moves: Some(1) } => 0xE2F0D9,
                Group::Win { .. } => 0xA9D08E,
                Group::Loss { moves: Some(..=1) } => 0xF4A58A,
                _ => 0xFBDDD0,
            };
            let rule = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(name(*group)));
            sheet.add_conditional_format(
                HEADER + 1,
                1,
                workings.last_row(),
                1,
                &rule.set_format(Format::new().set_background_color(colour)),
            )?;
        }
        workings.fill(sheet, 1, &formula, workings.groups.iter().map(|group| name(*group)))
    }

    fn write_questions(&self, sheet: &mut Worksheet, workings: &Workings) -> Result<(), XlsxError> {
        let (plan, slots) = (&workings.plan, Slot::all(std::slice::from_ref(self.variant)));
        sheet.write_string_with_format(ANSWERS, FIRST_QUESTION - 1, self.labels.get("answer"), &head_format())?;
        for slot in &slots {
            let Some(index) = slot.question_in(self.variant) else { continue };
            let (question, column) = (&self.variant.questions[index], FIRST_QUESTION + index as u16);
            let answer = format!("IFERROR({},\"—\")", answer_formula(question, &workings.range(column)));
            let answer = Formula::new(answer).set_result(Joined(question.key(), " ").to_string());
            sheet.write_formula_with_format(ANSWERS, column, answer, &head_format())?;
            sheet.write_string_with_format(HEADER, column, self.labels.slot(slot, &slots), &head_format())?;
            let fits =
                |s: i64| if workings.fitting[index].binary_search(&s).is_ok() { s.to_string() } else { String::new() };
            workings.fill(
                sheet,
                column,
                &format!("IF({}, {{S}}, \"\")", plan.questions[index]),
                (plan.first..=plan.last).map(fits),
            )?;
        }
        Ok(())
    }

    fn write_columns(&self, sheet: &mut Worksheet, workings: &Workings) -> Result<(), XlsxError> {
        let marked = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(1));
        let marked = marked.set_format(Format::new().set_bold().set_background_color(0xDDE6F3));
        for (place, index) in (workings.first_column()..).zip(&workings.order) {
            let column = &workings.plan.columns[*index];
            sheet.set_column_width(place, WIDTH)?.write_string_with_format(
                HEADER,
                place,
                self.title(column),
                &head_format(),
            )?;
            sheet.add_conditional_format(HEADER + 1, place, workings.last_row(), place, &marked)?;
            let results =
                column.values.iter().map(|value| value.map(|holds| u8::from(holds).to_string()).unwrap_or_default());
            workings.fill(sheet, place, &column.formula, results)?;
        }
        Ok(())
    }

    /// The groups that a column marks, and for several piles, of which position.
    fn title(&self, column: &Column) -> String {
        let groups = |player: Player, plies: u32| {
            let is_within =
                |moves: &u32| plies_for(self.variant.rules.counting, player, (*moves).into()) <= Some(plies);
            let group = |moves| if player == Player::Petya { Group::Win { moves } } else { Group::Loss { moves } };
            let within = Vec::from_iter((1..).take_while(is_within).map(|moves| self.labels.group(group(Some(moves)))));
            if within.is_empty() { self.labels.group(group(Some(0))) } else { within.join(" или ") }
        };
        let goal = match column.goal {
            Goal::Wins(plies) => groups(Player::Petya, plies),
            Goal::Loses(plies) => groups(Player::Vanya, plies),
            Goal::Mistake(plies) => {
                self.labels.fill("spreadsheet_mistake", &[("group", &groups(Player::Petya, plies))])
            }
            Goal::Trap(_) => self.labels.get("spreadsheet_trap").to_owned(),
            Goal::LosingMove => self.labels.get("spreadsheet_losing_move").to_owned(),
        };
        let position = Piles(&Vec::from_iter(column.piles.iter().map(in_math))).to_string();
        if column.piles.len() > 1 { format!("{goal}\n{position}") } else { goal }
    }
}
