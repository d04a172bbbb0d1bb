//! The sheet for the exam's own forms, as a pupil could build it in the exam: one formula for each group.
//!
//! A row is a value of S. In a game of two piles, the known pile is the one whose size the start gives as a number.
//! A group is a block of columns, one for each size that the known pile may have when the group is needed. A cell
//! shows its position only if the position is in the group, so `COUNTIF` over a block tells whether a move leads there.

use std::collections::BTreeSet;

use rust_xlsxwriter::utility::column_number_to_name;
use rust_xlsxwriter::{Worksheet, XlsxError};

use super::formula::{call, text};
use super::frame::{ANSWERS_ROW, FIRST_QUESTION_COLUMN, Frame, HEADER_ROW, THRESHOLD_CELL};
use super::plan::Plan;
use super::sheet::Workings;
use super::threshold::with_threshold_as_parameter;
use super::{UNUSED_EACH, UNUSED_K};
use crate::explain::{Analyst, Group};
use crate::play::{Direction, Hazards, direction};
use crate::question::{Condition, Engine, Judge, Player, Starts, Variant};
use crate::render::spreadsheet::head_format;
use crate::rules::{Expr, Memory, NeedKind, Op, Rules, Var};

const MOST_MOVES: usize = 6;
/// The groups in the order in which they are found: В1, П1, В2 and П2.
const GROUPS: [Group; 4] = [
    Group::Win { moves: Some(1) },
    Group::Loss { moves: Some(1) },
    Group::Win { moves: Some(2) },
    Group::Loss { moves: Some(2) },
];
// A block is known by the place of its group in `GROUPS`.
const FIRST_WIN: usize = 0;
const FIRST_LOSS: usize = 1;
const SECOND_WIN: usize = 2;
const SECOND_LOSS: usize = 3;
/// The label that explains each block's formula.
const EXPLANATIONS: [&str; 4] =
    ["spreadsheet_first_win", "spreadsheet_first_loss", "spreadsheet_second_win", "spreadsheet_second_loss"];
/// Stands between the sizes of two piles. Excel would take `17,29` or `17-29` for a number or a date.
const BETWEEN: &str = " и ";
/// Stands in a formula for the known pile, whose size is at the top of each column. Parameter 0 is the threshold.
const KNOWN: Expr = Expr::Param(1);
/// The functions and the separator as Russian Excel spells them.
/// They are replaced in this order, so `COUNTIF(` must come before `IF(`.
const RUSSIAN_NAMES: [(&str, &str); 11] = [
    ("COUNTIF(", "СЧЁТЕСЛИ("),
    ("IF(", "ЕСЛИ("),
    ("AND(", "И("),
    ("OR(", "ИЛИ("),
    ("NOT(", "НЕ("),
    ("INT(", "ЦЕЛОЕ("),
    ("MAX(", "МАКС("),
    ("MIN(", "МИН("),
    ("MOD(", "ОСТАТ("),
    ("POWER(", "СТЕПЕНЬ("),
    (",", ";"),
];

/// The blocks of such a sheet, and the game as their formulas see it.
pub struct ExamSheet {
    /// The first column after those of the questions.
    first_column: u16,
    /// The last row of the table, from 0.
    last_row: u32,
    /// The start, with [`KNOWN`] for its known pile.
    piles: Vec<Expr>,
    /// The size of the known pile at the start. `None` in a game of one pile.
    known_size: Option<i64>,
    /// The piles after each move from `piles`.
    moves: Vec<Vec<Expr>>,
    /// The condition that ends the game, with a parameter for the threshold.
    ending: Expr,
    /// One for each of the [`GROUPS`].
    blocks: Vec<Vec<Column>>,
}

struct Column {
    /// The size of the known pile, or 0 in a game of one pile.
    size: i64,
    /// For each row, whether the solver puts its position in the group.
    members: Vec<bool>,
}

/// The block of the group that a question asks for.
fn block_of(when: &Condition) -> Option<usize> {
    match when {
        Condition::WinsIn(Player::Petya, 1) => Some(FIRST_WIN),
        Condition::WinsIn(Player::Vanya, 1) => Some(FIRST_LOSS),
        Condition::WinsIn(Player::Petya, 2) => Some(SECOND_WIN),
        Condition::WinsIn(Player::Vanya, 2) => Some(SECOND_LOSS),
        _ => None,
    }
}

/// The piles with this size in place of [`KNOWN`].
fn with_size(piles: &[Expr], size: i64) -> Vec<Expr> {
    piles.iter().map(|pile| pile.rewrite(&mut |part| (*part == KNOWN).then_some(Expr::Int(size))).gathered()).collect()
}

/// Each move can always be made and brings the end nearer, whoever ends the game wins, and the questions are the exam's.
fn is_exam_form<'a>(variant: &'a Variant, judge: &Judge<'a>) -> bool {
    let rules = &variant.rules;
    let Expr::Binary(op, sides) = &rules.end.when else { return false };
    // An ending such as `a + b >= 77` needs piles that grow, and one such as `a <= 19` piles that shrink.
    let towards_end = if matches!(op, Op::Ge | Op::Gt) { Direction::Growing } else { Direction::Shrinking };
    let is_asked_plainly = |when: &Condition| *when == Condition::Mistake || block_of(when).is_some();
    matches!(op, Op::Ge | Op::Gt | Op::Le | Op::Lt)
        && sides[0].is_monotone()
        && direction(rules, &variant.least_piles()) == towards_end
        && judge.hazards(variant) == Hazards::default()
        && rules.win.is_none()
        && !rules.has_state()
        && variant.questions.iter().all(|question| is_asked_plainly(&question.when))
}

/// Where each move leads. `None` if the moves can't be listed, or one has a guard or brings S into the known pile.
fn plain_moves(rules: &Rules, piles: &[Expr], has_known_pile: bool) -> Option<Vec<Vec<Expr>>> {
    let mut moves = Vec::new();
    for (next, _) in rules.successors(piles, Memory::default(), MOST_MOVES)? {
        let is_guarded = next.needs.iter().any(|need| need.kind == NeedKind::Guard);
        if is_guarded || (has_known_pile && next.piles[0].mentions(Var::S)) {
            return None;
        }
        moves.push(next.piles);
    }
    Some(moves)
}

/// What the known pile may hold a move after it had one of these sizes. Each is a number, since no move brings S into it.
fn sizes_after_a_move(sizes: &BTreeSet<i64>, moves: &[Vec<Expr>]) -> Vec<i64> {
    let mut reached = Vec::new();
    for &size in sizes {
        reached.extend(moves.iter().filter_map(|after| with_size(after, size)[0].as_int()));
    }
    reached
}

/// For each row of the plan, whether the solver puts these piles in the group.
fn members_of(group: Group, piles: &[Expr], plan: &Plan, analyst: &Analyst) -> Option<Vec<bool>> {
    let rules = analyst.engine.rules;
    let mut members = Vec::new();
    for s in plan.first..=plan.last {
        let position = Starts::new(rules, piles, None).position(UNUSED_K, s).ok()??;
        let is_over = rules.is_over(&position).ok()?;
        members.push(!is_over && analyst.group_of(analyst.outcome(&position).ok()?) == group);
    }
    Some(members)
}

/// A formula as Russian Excel shows it, with no spaces but those of its texts.
fn in_russian(formula: &str) -> String {
    let pieces: Vec<String> = formula.split(BETWEEN).map(|piece| piece.replace(' ', "")).collect();
    let mut formula = pieces.join(BETWEEN);
    for (english, russian) in RUSSIAN_NAMES {
        formula = formula.replace(english, russian);
    }
    formula
}

impl ExamSheet {
    /// `None` for a game that isn't in one of the exam's forms. The sheet takes its rows, its threshold and the
    /// ranges of its questions from the `plan`.
    pub fn of(variant: &Variant, plan: &Plan) -> Option<Self> {
        let rules = &variant.rules;
        let engine = Engine::new(rules);
        // All the questions must have the same starts.
        let [starts] = <[Starts; 1]>::try_from(variant.all_starts()).ok()?;
        // `COUNTIF` looks for a move's result in the other rows, so the plan must have those rows.
        if !plan.looks_up_rows || !is_exam_form(variant, &Judge::new(&engine)) {
            return None;
        }
        let (piles, known_size) = match starts.piles {
            [Expr::Var(Var::S)] => (starts.piles.to_vec(), None),
            [Expr::Int(size), unknown @ Expr::Var(Var::S)] => (vec![KNOWN, unknown.clone()], Some(*size)),
            _ => return None,
        };
        let moves = plain_moves(rules, &piles, known_size.is_some())?;

        let analyst = Analyst::new(variant, &engine);
        let mut sizes = BTreeSet::from([known_size.unwrap_or(0)]);
        let mut blocks = Vec::new();
        // П2 is needed only for the size that the known pile starts with. Each group refers to earlier groups a move
        // further on, so going back through the groups adds the sizes that one more move can give. From 7, with the
        // moves +1 and ×2, П2 has a column for 7, and В2 has columns for 7, 8 and 14.
        for group in GROUPS.into_iter().rev() {
            let mut block = Vec::new();
            for &size in &sizes {
                block.push(Column { size, members: members_of(group, &with_size(&piles, size), plan, &analyst)? });
            }
            blocks.insert(0, block);
            if known_size.is_some() {
                sizes.extend(sizes_after_a_move(&sizes, &moves));
            }
        }
        Some(Self {
            first_column: FIRST_QUESTION_COLUMN + variant.questions.len() as u16,
            last_row: HEADER_ROW + (plan.last - plan.first + 1) as u32,
            ending: with_threshold_as_parameter(&rules.end.when, plan.threshold),
            piles,
            known_size,
            moves,
            blocks,
        })
    }

    /// The first column of a block.
    fn first_column_of(&self, block: usize) -> u16 {
        self.first_column + self.blocks[..block].iter().map(Vec::len).sum::<usize>() as u16
    }

    /// The column of a block in which the known pile has its size at the start. With one pile it is the only column.
    fn column_of_starts(&self, block: usize) -> u16 {
        let place = self.blocks[block].iter().position(|column| Some(column.size) == self.known_size);
        self.first_column_of(block) + place.unwrap_or(0) as u16
    }

    /// The absolute address of a block's cells.
    /// Addresses count from 1, so the row under `HEADER_ROW` is `HEADER_ROW + 2`.
    fn range(&self, block: usize) -> String {
        let first = column_number_to_name(self.first_column_of(block));
        let last = column_number_to_name(self.first_column_of(block + 1) - 1);
        format!("${first}${}:${last}${}", HEADER_ROW + 2, self.last_row + 1)
    }

    /// The formula for a position as its cell shows it, such as «17 и 29».
    fn position_formula(piles: &[Expr]) -> String {
        let size = |pile: &Expr| {
            if piles.len() == 1 || matches!(pile, Expr::Var(_) | Expr::Param(_)) {
                text(pile)
            } else {
                format!("({})", text(pile))
            }
        };
        piles.iter().map(size).collect::<Vec<_>>().join(&format!("&\"{BETWEEN}\"&"))
    }

    /// The formula that counts a position in these blocks, where it stands once or not at all.
    fn count(&self, blocks: &[usize], piles: &[Expr]) -> String {
        let counts: Vec<String> = blocks
            .iter()
            .map(|block| format!("COUNTIF({},{})", self.range(*block), Self::position_formula(piles)))
            .collect();
        counts.join("+")
    }

    /// A test that every move (`AND`) or some move (`OR`) leads into one of these blocks.
    fn leads_into(&self, function: &str, blocks: &[usize]) -> String {
        let tests: Vec<String> = self.moves.iter().map(|piles| format!("{}>0", self.count(blocks, piles))).collect();
        call(function, &tests)
    }

    /// The formula of a block's cell, in which `{S}` and `{param0}` are still to be filled in.
    fn formula(&self, block: usize, column: u16) -> String {
        let ends = |piles: &Vec<Expr>| text(&self.ending.at(piles, UNUSED_EACH));
        let is_not_in = |earlier: usize| format!("{}=0", self.count(&[earlier], &self.piles));
        let test = match block {
            FIRST_WIN => {
                let ending_moves: Vec<String> = self.moves.iter().map(ends).collect();
                format!("AND(NOT({}),{})", ends(&self.piles), call("OR", &ending_moves))
            }
            FIRST_LOSS => self.leads_into("AND", &[FIRST_WIN]),
            SECOND_WIN => format!("AND({},{})", is_not_in(FIRST_WIN), self.leads_into("OR", &[FIRST_LOSS])),
            // The last block is the second loss, П2.
            _ => format!("AND({},{})", is_not_in(FIRST_LOSS), self.leads_into("AND", &[FIRST_WIN, SECOND_WIN])),
        };
        Self::with_column_top(&format!("IF({test},{},\"\")", Self::position_formula(&self.piles)), column)
    }

    /// The formula with the top of this column in place of [`KNOWN`].
    fn with_column_top(formula: &str, column: u16) -> String {
        formula.replace(&text(&KNOWN), &format!("{}${}", column_number_to_name(column), HEADER_ROW + 1))
    }

    /// A test that the row's start is in a block's group. `{row}` is still to be filled in with the row's number.
    fn is_in(&self, block: usize) -> String {
        format!("{}{{row}}<>\"\"", column_number_to_name(self.column_of_starts(block)))
    }

    /// For each question, a test that the row's S fits.
    fn question_tests(&self, variant: &Variant, plan: &Plan) -> Vec<String> {
        let has_mistake = Self::with_column_top(&self.leads_into("OR", &[FIRST_WIN]), self.column_of_starts(FIRST_WIN));
        let mut tests = Vec::new();
        for (question, range) in variant.questions.iter().zip(&plan.ranges) {
            let mut parts = range.clone();
            parts.push(match block_of(&question.when) {
                Some(block) => self.is_in(block),
                // The only other question of the exam's forms is about a mistake: a move into В1.
                None => has_mistake.clone(),
            });
            tests.push(call("AND", &parts));
        }
        tests
    }

    /// What each formula does, and how Russian Excel shows it in the first row.
    pub fn guide(&self, frame: &Frame) -> String {
        let labels = &frame.labels;
        let names = GROUPS.map(|group| labels.group(group));
        let values: [(&str, &dyn std::fmt::Display); 4] =
            [("w1", &names[0]), ("l1", &names[1]), ("w2", &names[2]), ("l2", &names[3])];
        let opening = if self.known_size.is_some() { "spreadsheet_two_piles" } else { "spreadsheet_one_pile" };
        let mut lines = vec![labels.get(opening).to_owned()];
        for (block, explanation) in EXPLANATIONS.into_iter().enumerate() {
            let column = self.first_column_of(block);
            let row = HEADER_ROW + 2;
            let formula =
                self.formula(block, column).replace("{S}", &format!("$A{row}")).replace("{param0}", THRESHOLD_CELL);
            let cell = format!("{}{row}", column_number_to_name(column));
            lines.push(format!("{} {cell}: ={}", labels.fill(explanation, &values), in_russian(&formula)));
        }
        lines.push(labels.fill("spreadsheet_tasks", &values));
        lines.join("\n")
    }

    pub fn write(&self, frame: &Frame, workings: &Workings, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let groups: Vec<(Group, String)> =
            GROUPS.into_iter().enumerate().map(|(block, group)| (group, self.is_in(block))).collect();
        frame.write_groups(sheet, workings, &groups)?;
        frame.write_questions(sheet, workings, &self.question_tests(frame.variant, &workings.plan))?;
        for (block, columns) in self.blocks.iter().enumerate() {
            let name = frame.labels.group(GROUPS[block]);
            for (place, column) in (self.first_column_of(block)..).zip(columns) {
                if self.known_size.is_some() {
                    sheet.write_string_with_format(ANSWERS_ROW, place, &name, &head_format())?;
                    sheet.write_number_with_format(HEADER_ROW, place, column.size as f64, &head_format())?;
                } else {
                    sheet.write_string_with_format(HEADER_ROW, place, &name, &head_format())?;
                }
                let prefix = self.known_size.map(|_| format!("{}{BETWEEN}", column.size)).unwrap_or_default();
                let results = (workings.plan.first..)
                    .zip(&column.members)
                    .map(|(s, &is_member)| if is_member { format!("{prefix}{s}") } else { String::new() });
                workings.fill_column(sheet, place, &self.formula(block, place), results)?;
            }
        }
        Ok(())
    }
}
