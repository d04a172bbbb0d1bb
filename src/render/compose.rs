//! Gathers the facts of a variant and runs the templates on them.

use serde::Serialize;
use tera::Context;

use super::document::{Block, Picture, plain_text};
use super::{Settings, Templates, markdown, markup, picture};
use crate::Result;
use crate::explain::{Slip, Solution};
use crate::question::{Engine, Judge, Problem, Range, Starts};
use crate::wording::Statement;

pub struct Variant<'a> {
    pub problem: &'a Problem,
    pub number: u32,
    pub sheet: Vec<Block>,
    pub solution: Vec<Block>,
    /// The rest is there only for the formats that lay out the pieces themselves.
    pub statement: Vec<Block>,
    pub questions: Vec<Pieces>,
    /// Each set of starts, with the range that is printed for it.
    pub starts: Vec<(Starts<'a>, Range)>,
}

pub struct Pieces {
    pub text: Vec<Block>,
    pub hints: Vec<Vec<Block>>,
    pub argument: Vec<Block>,
}

pub struct Composer<'a> {
    pub settings: &'a Settings<'a>,
    pub in_pieces: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    number: u32,
    pupil: Option<&'a str>,
    /// By task, then by part.
    answers: Vec<Vec<&'a [i64]>>,
}

impl<'a> Row<'a> {
    fn of(problem: &'a Problem, tasks: &[u32]) -> Self {
        let parts = |task: &u32| {
            problem.questions.iter().filter(|question| question.task == *task).map(|question| question.key()).collect()
        };
        Self {
            number: problem.labels.variant.unwrap_or(1),
            pupil: problem.labels.pupil.as_deref(),
            answers: tasks.iter().map(parts).collect(),
        }
    }
}

fn text_only(templates: &Templates, name: &str, context: &Context) -> Result<Vec<Block>> {
    markup::parse(&templates.render(name, context)?, &|_| None)
}

fn statement_context<'a>(problem: &'a Problem, judge: &Judge<'a>, words: bool) -> Result<Context> {
    let mut context = Context::new();
    context.insert("statement", &Statement::of(problem, judge)?);
    context.insert("words", &words);
    Ok(context)
}

impl Composer<'_> {
    pub fn variant<'a>(&self, problem: &'a Problem) -> Result<Variant<'a>> {
        let Settings { templates, heading, words, .. } = self.settings;
        let engine = Engine::new(&problem.rules);
        let judge = Judge::new(&engine);
        let mut context = statement_context(problem, &judge, *words)?;
        let row = Row::of(problem, &[]);
        context.insert("heading", heading);
        context.insert("variant", &row);
        // The sheet is made before the context holds any answer, so no template can leak one.
        let sheet = text_only(templates, "tasks.md.tera", &context)?;

        let solution = Solution::of(problem, &judge)?;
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
        context.insert("solution", &solution);
        context.insert("drawn", &trees.iter().map(Option::is_some).collect::<Vec<_>>());
        context.insert("program", templates.render("program.py.tera", &context)?.trim_end());
        let blocks = |name, context: &Context| markup::parse(&templates.render(name, context)?, &find_picture);

        let solution = blocks("solution.md.tera", &context)?;
        let (statement, questions, starts) = Default::default();
        let mut variant = Variant { problem, number: row.number, sheet, solution, statement, questions, starts };
        if self.in_pieces {
            variant.statement = blocks("statement.md.tera", &context)?;
            for index in 0..problem.questions.len() {
                context.insert("index", &index);
                let hints = blocks("hints.md.tera", &context)?;
                variant.questions.push(Pieces {
                    text: blocks("question.md.tera", &context)?,
                    hints: hints.split(|block| matches!(block, Block::Rule)).map(<[_]>::to_vec).collect(),
                    argument: blocks("argument.md.tera", &context)?,
                });
            }
            for starts in problem.all_starts() {
                variant.starts.push((starts, judge.scan(starts).printed()?.range));
            }
        }
        Ok(variant)
    }

    pub fn answers(&self, problems: &[Problem]) -> Result<Vec<Block>> {
        let mut tasks: Vec<u32> = problems.iter().flat_map(Problem::tasks).collect();
        tasks.sort_unstable();
        tasks.dedup();
        let source = &problems[0].labels.source;
        let mut context = Context::new();
        context.insert("heading", &self.settings.heading);
        context.insert("tasks", &tasks);
        context.insert("has_pupils", &problems.iter().any(|problem| problem.labels.pupil.is_some()));
        context.insert("rows", &problems.iter().map(|problem| Row::of(problem, &tasks)).collect::<Vec<_>>());
        context.insert(
            "source",
            &source.as_ref().filter(|_| problems.iter().all(|problem| problem.labels.source == *source)),
        );
        text_only(self.settings.templates, "answers.md.tera", &context)
    }
}

/// The statement and the questions of a solved problem, as Markdown.
pub fn statement_text(problem: &Problem, templates: &Templates) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), false)?;
    let mut blocks = text_only(templates, "statement.md.tera", &context)?;
    for index in 0..problem.questions.len() {
        context.insert("index", &index);
        blocks.extend(text_only(templates, "question.md.tera", &context)?);
    }
    markdown::text(&blocks, |_| Ok(String::new()))
}

/// What the solution calls this slip, as plain text.
pub fn slip_name(problem: &Problem, slip: &Slip, templates: &Templates) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let mut context = statement_context(problem, &Judge::new(&engine), false)?;
    context.insert("slip", slip);
    let blocks = text_only(templates, "slip.md.tera", &context)?;
    Ok(blocks.iter().flat_map(Block::lines).map(plain_text).collect::<String>().replace('\u{a0}', " "))
}
