//! Gathers the facts of a variant and runs the templates on them.

use rayon::prelude::*;
use serde::Serialize;
use tera::Context;

use super::document::{Block, Page, Picture, Span, in_one_line};
use super::page::Booklet;
use super::settings::Settings;
use super::templates::Templates;
use super::{markdown, markup, picture};
use crate::explain::{Explanation, Slip};
use crate::question::{Engine, Judge, Range, Solved, Starts, Variant};
use crate::wording::Statement;
use crate::{Error, Result};

/// A variant in words and pictures.
pub struct Composed<'a> {
    pub variant: &'a Variant,
    pub sheet: Page,
    /// Empty if an earlier pupil has the same variant.
    pub solution: Page,
    /// Why some part of the solution is left out.
    pub cut_by: Option<Error>,
    /// The rest is there only for the formats that lay out the pieces themselves.
    pub statement: Vec<Block>,
    pub questions: Vec<Pieces>,
    /// Each set of starts, with the range that is printed for it.
    pub starts: Vec<(Starts<'a>, Range)>,
}

impl Composed<'_> {
    /// The key has no page of one variant.
    pub fn page(&self, booklet: Booklet) -> Option<&Page> {
        match booklet {
            Booklet::Tasks => Some(&self.sheet),
            Booklet::Solutions if !self.variant.is_repeat() => Some(&self.solution),
            _ => None,
        }
    }
}

/// How much of a variant is wanted. Each has all that those before it have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Pages,
    /// The statement and each question apart.
    Pieces,
    /// Arguments that need no picture, and no pupil's name, since anybody may be given the question.
    ForQuestionBank,
}

pub struct Pieces {
    pub text: Vec<Block>,
    pub hints: Vec<Vec<Block>>,
    pub argument: Vec<Block>,
    /// The groups and the argument, in words and tables alone.
    pub unillustrated: Vec<Block>,
}

#[derive(Serialize)]
struct KeyRow<'a> {
    number: u32,
    pupil: Option<&'a str>,
    /// By task, then by part.
    answers: Vec<Vec<&'a [i64]>>,
    effort: u64,
}

impl<'a> KeyRow<'a> {
    fn of(problem: &'a Variant, tasks: &[u32]) -> Self {
        let parts = |task: &u32| {
            problem.questions.iter().filter(|question| question.task == *task).map(|question| question.key()).collect()
        };
        let effort = if tasks.is_empty() { 0 } else { problem.effort(tasks) };
        Self { number: problem.number(), pupil: problem.pupil(), answers: tasks.iter().map(parts).collect(), effort }
    }
}

pub fn text_only(templates: &Templates, name: &str, context: &Context) -> Result<Vec<Block>> {
    markup::parse(&templates.render(name, context)?, &|_| None)
}

pub fn statement_context<'a>(
    problem: &'a Solved,
    judge: &Judge<'a>,
    templates: &Templates,
    words: bool,
) -> Result<Context> {
    let mut context = Context::new();
    templates.give(&mut context, "statement", &Statement::of(problem, judge)?)?;
    context.insert("words", &words);
    Ok(context)
}

/// Leaves out each picture, and the paragraph in italics under it.
fn without_pictures(blocks: &[Block]) -> Vec<Block> {
    let is_caption = |block: &Block| matches!(block, Block::Paragraph { spans } if matches!(spans.first(), Some(Span::Text { style, .. }) if style.italic));
    let pieces = blocks.chunk_by(|block, next| matches!(block, Block::Picture(_)) && is_caption(next));
    pieces.filter(|piece| !matches!(piece[0], Block::Picture(_))).flatten().cloned().collect()
}

impl Settings {
    fn page(&self, row: &KeyRow, blocks: Vec<Block>) -> Page {
        let variant = self.templates.labels.fill("caption", &[("variant", &row.number)]);
        let caption = row.pupil.iter().fold(variant, |caption, pupil| format!("{caption} · {pupil}"));
        Page { caption: caption.chars().filter(|c| markup::is_printable(*c)).take(90).collect(), blocks }
    }

    pub(super) fn compose<'a>(&self, problem: &'a Variant, detail: Detail) -> Result<Composed<'a>> {
        let Settings { templates, heading, words, .. } = self;
        let engine = Engine::new(&problem.rules);
        let judge = Judge::new(&engine);
        let mut context = statement_context(problem, &judge, templates, *words)?;
        let mut row = KeyRow::of(problem, &[]);
        context.insert("heading", heading);
        context.insert("variant", &row);
        // The sheet is made before the context holds any answer, so no template can leak one.
        let sheet = self.page(&row, text_only(templates, "tasks.md.tera", &context)?);
        let (solution, cut_by, statement, questions, starts) = Default::default();
        let mut composed = Composed { variant: problem, sheet, solution, cut_by, statement, questions, starts };
        if problem.is_repeat() {
            return Ok(composed);
        }
        if problem.copy().is_some() || detail == Detail::ForQuestionBank {
            row.pupil = None;
            context.insert("variant", &row);
        }

        let solution = Explanation::of(problem, &judge);
        let boards: Vec<Picture> =
            solution.boards.iter().map(|board| picture::board(board, &templates.labels)).collect();
        let trees =
            solution.arguments.iter().map(|argument| picture::tree(argument.strategy.as_ref()?, &templates.labels));
        let trees: Vec<Option<Picture>> = trees.collect();
        let find_picture = |name: &str| match name.split_once(':')? {
            ("board", index) => boards.get(index.parse::<usize>().ok()?).cloned(),
            ("tree", index) => trees.get(index.parse::<usize>().ok()?)?.clone(),
            _ => None,
        };
        templates.give(&mut context, "solution", &solution)?;
        context.insert("drawn", &trees.iter().map(Option::is_some).collect::<Vec<_>>());
        let program = solution.program.as_ref().map(|_| templates.render("program.py.tera", &context)).transpose()?;
        context.insert("program", program.unwrap_or_default().trim_end());
        let blocks = |name, context: &Context| markup::parse(&templates.render(name, context)?, &find_picture);

        (composed.cut_by, composed.solution) =
            (solution.cut_by, self.page(&row, blocks("solution.md.tera", &context)?));
        if detail >= Detail::Pieces {
            composed.statement = blocks("statement.md.tera", &context)?;
            for index in 0..problem.questions.len() {
                context.insert("index", &index);
                let hints = blocks("hints.md.tera", &context)?;
                composed.questions.push(Pieces {
                    text: blocks("question.md.tera", &context)?,
                    hints: hints.split(|block| matches!(block, Block::Rule)).map(<[_]>::to_vec).collect(),
                    argument: blocks("argument.md.tera", &context)?,
                    unillustrated: Vec::new(),
                });
            }
            if detail == Detail::ForQuestionBank {
                context.insert("drawn", &vec![false; trees.len()]);
                let groups = blocks("groups.md.tera", &context)?;
                for (index, pieces) in composed.questions.iter_mut().enumerate() {
                    context.insert("index", &index);
                    pieces.unillustrated =
                        without_pictures(&[&groups[..], &blocks("argument.md.tera", &context)?].concat());
                }
            }
            for starts in problem.all_starts() {
                composed.starts.push((starts, judge.scan(starts).printed()?.range));
            }
        }
        Ok(composed)
    }

    pub(super) fn compose_key(&self, problems: &[Variant]) -> Result<Page> {
        let mut tasks: Vec<u32> = problems.iter().flat_map(|problem| problem.tasks()).collect();
        tasks.sort_unstable();
        tasks.dedup();
        let source = if self.hides_source { None } else { problems[0].about.source.as_ref() };
        let source = source.filter(|first| problems.iter().all(|problem| problem.about.source.as_ref() == Some(first)));
        let mut context = Context::new();
        context.insert("heading", &self.heading);
        context.insert("tasks", &tasks);
        context.insert("has_pupils", &problems.iter().any(|problem| problem.pupil().is_some()));
        context.insert("rows", &problems.par_iter().map(|problem| KeyRow::of(problem, &tasks)).collect::<Vec<_>>());
        context.insert("source", &source);
        text_only(&self.templates, "answers.md.tera", &context).map(Page::uncaptioned)
    }
}

/// The statement and the questions of a solved problem, as Markdown.
pub fn statement_text(problem: &Solved, templates: &Templates) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), templates, false)?;
    let mut blocks = text_only(templates, "statement.md.tera", &context)?;
    for index in 0..problem.questions.len() {
        context.insert("index", &index);
        blocks.extend(text_only(templates, "question.md.tera", &context)?);
    }
    markdown::text(&blocks, |_| Ok(String::new()))
}

/// What the solution calls this slip, as plain text.
pub fn slip_name(problem: &Solved, slip: &Slip, templates: &Templates) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), templates, false)?;
    templates.give(&mut context, "slip", slip)?;
    let blocks = text_only(templates, "slip.md.tera", &context)?;
    Ok(in_one_line(&blocks))
}
