//! Gathers the facts of a variant and runs the templates on them.

use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use tera::Context;

use super::document::{Block, Page, Span, in_one_line};
use super::hints::{refutations, split_into_hints};
use super::illustrated::Illustrated;
use super::page::Booklet;
use super::settings::Settings;
use super::templates::{Labels, Stage};
use super::{markdown, markup};
use crate::explain::Slip;
use crate::generate::kind_title;
use crate::message::Language;
use crate::question::{Engine, Judge, Label, OWN_SOURCE, Range, Solved, Starts, Variant};
use crate::wording::Statement;
use crate::{Error, Result};

/// A page's caption is cut to this many characters.
const LONGEST_CAPTION: usize = 90;

/// A variant in words and pictures.
pub struct Composed<'a> {
    pub variant: &'a Variant,
    /// The tasks, as the pupil gets them.
    pub sheet: Page,
    /// Empty if an earlier pupil has the same variant, or only the short solution is wanted.
    pub solution: Page,
    /// `None` unless the run prints this variant's solution in short.
    short_solution: Option<Page>,
    /// The Python program of the solution, if the solution has one.
    pub program: Option<String>,
    /// Why some part of the solution is left out. `None` if the solution is whole.
    pub cut_by: Option<Error>,
    /// This field and the two after it are empty with [`Detail::Pages`], and if an earlier pupil has the same variant.
    pub statement: Vec<Block>,
    pub questions: Vec<Pieces>,
    /// Each set of starts, with the range that is printed for it.
    pub starts: Vec<(Starts<'a>, Range)>,
}

impl<'a> Composed<'a> {
    fn of_sheet(variant: &'a Variant, sheet: Page) -> Self {
        Self {
            variant,
            sheet,
            solution: Page::default(),
            short_solution: None,
            program: None,
            cut_by: None,
            statement: Vec::new(),
            questions: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// The variant's page in a document. `None` in the key, which has no page of one variant, and for a solution that
    /// an earlier pupil's variant has already given.
    pub fn page(&self, booklet: Booklet) -> Option<&Page> {
        match booklet {
            Booklet::Tasks => Some(&self.sheet),
            Booklet::Solutions if !self.variant.is_repeat() => self.short_solution.as_ref().or(Some(&self.solution)),
            _ => None,
        }
    }
}

/// How much of a variant is wanted. The kinds are ordered, so `detail >= Detail::Pieces` is any that has the pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The sheet and the solution.
    Pages,
    /// Also the statement and each question apart.
    Pieces,
    /// The pieces, and the refutation of each wrong value.
    ForPractice,
    /// The pieces, and each argument without its pictures. The solution names no pupil, since anybody may get the
    /// question.
    ForQuestionBank,
}

/// One question and all that goes with it, for a format that lays these out itself.
pub struct Pieces {
    pub text: Vec<Block>,
    pub hints: Vec<Vec<Block>>,
    /// Each wrong value that a pupil may give, with the play that refutes it.
    pub wrong_values: Vec<(i64, String)>,
    /// The part of the solution that answers this question.
    pub argument: Vec<Block>,
    /// The groups and the argument, in words and tables alone.
    pub unillustrated: Vec<Block>,
}

/// A variant as templates see it: a row of the key, or with no answers, the `variant` of a sheet or a solution.
#[derive(Serialize)]
struct KeyRow<'a> {
    number: Label,
    /// The game's place in its variant. `None` if the variant has only one game.
    game: Option<u32>,
    pupil: Option<&'a str>,
    /// By task, then by part: a list of the numbers, or of the one phrase that stands for them.
    answers: Vec<Vec<serde_json::Value>>,
    /// How many digits a pupil writes to check the answers.
    effort: u64,
}

impl<'a> KeyRow<'a> {
    /// The row that only says whose the variant is.
    fn without_answers(problem: &'a Variant, labels: &Labels) -> Self {
        Self::of(problem, &[], labels)
    }

    /// The row with the answers to these `tasks` alone.
    fn of(problem: &'a Variant, tasks: &[u32], labels: &Labels) -> Self {
        // `effort` would take an empty list for all the tasks.
        let effort = if tasks.is_empty() { 0 } else { problem.effort(tasks) };
        Self {
            number: problem.label(),
            game: problem.about.game,
            pupil: problem.pupil(),
            answers: tasks.iter().map(|task| answers_to(*task, problem, labels)).collect(),
            effort,
        }
    }
}

/// The answer to each part of a task.
fn answers_to(task: u32, problem: &Variant, labels: &Labels) -> Vec<serde_json::Value> {
    let mut answers = Vec::new();
    for (question, key) in problem.questions.iter().zip(problem.keys()) {
        if question.task == task {
            answers.push(match labels.key_in_words(key) {
                Some(words) => json!([words]),
                None => json!(key.numbers),
            });
        }
    }
    answers
}

/// What every template of one problem is given: the print options and the facts of the statement.
pub fn statement_context<'a>(problem: &'a Solved, judge: &Judge<'a>, settings: &Settings) -> Result<Context> {
    let mut context = settings.context();
    context.insert("statement", &Statement::of(problem, judge)?);
    if let Some(stage) = Stage::of(problem) {
        context.insert(Stage::KEY, &stage);
    }
    Ok(context)
}

fn is_in_italics(block: &Block) -> bool {
    let Block::Paragraph { spans } = block else { return false };
    matches!(spans.first(), Some(Span::Text { style, .. }) if style.italic)
}

/// Leaves out each picture, and the paragraph in italics under it.
fn without_pictures(blocks: &[Block]) -> Vec<Block> {
    let mut kept = Vec::new();
    let mut follows_picture = false;
    for block in blocks {
        let is_picture = matches!(block, Block::Picture(_));
        let is_caption = follows_picture && is_in_italics(block);
        if !is_picture && !is_caption {
            kept.push(block.clone());
        }
        follows_picture = is_picture;
    }
    kept
}

/// Gives each question its argument in words and tables alone.
fn add_unillustrated(questions: &mut [Pieces], illustrated: &mut Illustrated) -> Result<()> {
    // The templates are told that no question has its tree drawn.
    illustrated.context.insert("drawn", &vec![false; questions.len()]);
    let groups = illustrated.blocks("groups.md.tera")?;
    for (index, pieces) in questions.iter_mut().enumerate() {
        illustrated.context.insert("index", &index);
        let mut blocks = groups.clone();
        blocks.extend(illustrated.blocks("argument.md.tera")?);
        pieces.unillustrated = without_pictures(&blocks);
    }
    Ok(())
}

impl Settings {
    /// A page whose caption names the variant, and its pupil if the `row` has one.
    fn captioned_page(&self, row: &KeyRow, blocks: Vec<Block>) -> Page {
        let mut caption = self.caption(row.number);
        if let Some(pupil) = row.pupil {
            caption += &format!(" · {pupil}");
        }
        let caption = caption.chars().filter(|c| markup::is_printable(*c)).take(LONGEST_CAPTION).collect();
        Page { caption, blocks, is_running: false }
    }

    /// The variant's sheet and solution, and as many of its pieces as the `detail` asks for.
    pub(super) fn compose<'a>(&self, problem: &'a Variant, detail: Detail) -> Result<Composed<'a>> {
        let templates = &self.templates;
        let engine = Engine::new(&problem.rules);
        let judge = Judge::new(&engine);
        let mut context = self.sheet_context(problem, &judge)?;
        let mut row = KeyRow::without_answers(problem, &templates.labels);
        let template = if self.look.worksheet { "worksheet.md.tera" } else { "tasks.md.tera" };
        let mut composed =
            Composed::of_sheet(problem, self.captioned_page(&row, templates.blocks(template, &context)?));
        // The solution is composed only for the first pupil who has the variant.
        if problem.is_repeat() {
            return Ok(composed);
        }
        // A solution that several pupils will read names none of them.
        let is_shared = problem.copy().is_some();
        if is_shared || detail == Detail::ForQuestionBank {
            row.pupil = None;
            context.insert("variant", &row);
        }

        let mut illustrated = Illustrated::new(problem, &judge, templates, context)?;
        // Of the solutions, just the short ones are printed as a running text.
        let is_abridged = self.is_in_running_text(Booklet::Solutions, problem);
        if is_abridged {
            composed.short_solution = Some(Page::uncaptioned(illustrated.blocks("short.md.tera")?));
        }
        if !is_abridged || detail >= Detail::Pieces {
            composed.solution = self.captioned_page(&row, illustrated.blocks("solution.md.tera")?);
        }
        composed.cut_by = illustrated.solution.cut_by.take();
        composed.program = illustrated.program.take();
        if detail >= Detail::Pieces {
            // The pieces are read apart from any worksheet, so each statement defines its terms.
            illustrated.context.insert("worksheet", &false);
            composed.statement = illustrated.blocks("statement.md.tera")?;
            composed.questions = self.question_pieces(problem, &judge, &mut illustrated, detail)?;
            for starts in problem.all_starts() {
                composed.starts.push((starts, judge.scan(starts).playable_or_error()?.range));
            }
        }
        Ok(composed)
    }

    fn question_pieces<'a>(
        &self,
        problem: &'a Variant,
        judge: &Judge<'a>,
        illustrated: &mut Illustrated,
        detail: Detail,
    ) -> Result<Vec<Pieces>> {
        let statement_context = statement_context(problem, judge, self)?;
        let mut questions = Vec::new();
        for index in 0..problem.questions.len() {
            illustrated.context.insert("index", &index);
            questions.push(Pieces {
                text: illustrated.blocks("question.md.tera")?,
                hints: split_into_hints(&illustrated.blocks("hints.md.tera")?),
                wrong_values: match detail {
                    Detail::ForPractice => refutations(problem, index, judge, &self.templates, &statement_context)?,
                    _ => Vec::new(),
                },
                argument: illustrated.blocks("argument.md.tera")?,
                unillustrated: Vec::new(),
            });
        }
        if detail == Detail::ForQuestionBank {
            add_unillustrated(&mut questions, illustrated)?;
        }
        Ok(questions)
    }

    /// The problem for a picture, with no fields for the pupil to write in.
    pub(super) fn compose_card(&self, problem: &Variant) -> Result<Page> {
        let engine = Engine::new(&problem.rules);
        let context = self.sheet_context(problem, &Judge::new(&engine))?;
        self.templates.blocks("card.md.tera", &context).map(Page::uncaptioned)
    }

    /// The context holds no answer, so no template of a sheet can leak one.
    fn sheet_context<'a>(&self, problem: &'a Variant, judge: &Judge<'a>) -> Result<Context> {
        let mut context = statement_context(problem, judge, self)?;
        context.insert("variant", &KeyRow::without_answers(problem, &self.templates.labels));
        context.insert("opens_worksheet", &(problem.number() == self.first_problem));
        Ok(context)
    }

    /// The table of answers. In `Booklet::Answers` it is the teacher's. In `Booklet::Tasks` it ends a worksheet,
    /// which pupils read, so it has neither the seed nor the kinds of game.
    pub(super) fn compose_key(&self, problems: &[Variant], booklet: Booklet) -> Result<Page> {
        let mut tasks: Vec<u32> = problems.iter().flat_map(|problem| problem.tasks()).collect();
        tasks.sort_unstable();
        tasks.dedup();
        let mut context = self.context();
        context.insert("tasks", &tasks);
        context.insert("has_pupils", &problems.iter().any(|problem| problem.pupil().is_some()));
        let rows: Vec<KeyRow> =
            problems.par_iter().map(|problem| KeyRow::of(problem, &tasks, &self.templates.labels)).collect();
        context.insert("rows", &rows);
        context.insert("source", &shared_source(problems));
        let is_for_teacher = booklet == Booklet::Answers;
        context.insert("is_for_teacher", &is_for_teacher);
        context.insert("kinds", &if is_for_teacher { kind_titles(problems) } else { Vec::new() });
        context.insert("seed", &self.seed.filter(|_| is_for_teacher).map(|seed| seed.to_string()));
        let blocks = self.templates.blocks("answers.md.tera", &context)?;
        Ok(Page { is_running: !is_for_teacher, ..Page::uncaptioned(blocks) })
    }
}

/// The source that all the problems share. `None` if they differ, or if kamni made them: that source names the seed.
fn shared_source(problems: &[Variant]) -> Option<&str> {
    let first = problems.first()?.about.source.as_deref()?;
    let is_shared = problems.iter().all(|problem| problem.about.source.as_deref() == Some(first));
    (is_shared && !first.starts_with(OWN_SOURCE)).then_some(first)
}

/// The titles of the built-in kinds of game among the problems. Empty if some problem is of no built-in kind.
fn kind_titles(problems: &[Variant]) -> Vec<String> {
    let titles = Variant::families(problems).into_iter().map(|family| kind_title(family?, Language::Ru));
    titles.collect::<Option<_>>().unwrap_or_default()
}

/// The text of a problem, with the statement and each question apart.
pub(super) struct StatementPieces {
    pub statement: Vec<Block>,
    pub questions: Vec<Vec<Block>>,
}

pub(super) fn statement_pieces(problem: &Solved, settings: &Settings) -> Result<StatementPieces> {
    let templates = &settings.templates;
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), settings)?;
    // The pieces are read apart from any worksheet, so the statement defines its terms.
    context.insert("worksheet", &false);
    let statement = templates.blocks("statement.md.tera", &context)?;
    let mut questions = Vec::new();
    for index in 0..problem.questions.len() {
        context.insert("index", &index);
        questions.push(templates.blocks("question.md.tera", &context)?);
    }
    Ok(StatementPieces { statement, questions })
}

/// The statement and the questions of a solved problem, as Markdown.
pub fn statement_text(problem: &Solved) -> Result<String> {
    let pieces = statement_pieces(problem, &Settings::default())?;
    let mut blocks = pieces.statement;
    blocks.extend(pieces.questions.into_iter().flatten());
    // A statement has no pictures to save.
    markdown::text(&blocks, |_| Ok(String::new()))
}

/// What the solution calls this slip, as plain text.
pub fn slip_name(problem: &Solved, slip: &Slip, settings: &Settings) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), settings)?;
    context.insert("slip", slip);
    let template = if slip.kind.is_misreading() { "misreading.md.tera" } else { "slip.md.tera" };
    let blocks = settings.templates.blocks(template, &context)?;
    Ok(in_one_line(&blocks))
}
