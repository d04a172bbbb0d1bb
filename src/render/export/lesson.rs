//! The three lessons, each as a handout, slides and the teacher's notes.

use serde_json::json;

use super::volumes::volume_name;
use super::{Job, pdf};
use crate::Result;
use crate::explain::{CourseLesson, Lesson, LessonGames, Strategy};
use crate::host::{Sink, Stage};
use crate::question::{Engine, Judge, Solved};
use crate::render::Settings;
use crate::render::compose::statement_context;
use crate::render::document::{Block, Page, Picture};
use crate::render::illustrated::Illustrated;
use crate::render::page::Booklet;
use crate::render::picture::{self, TreeView};
use crate::render::templates::Labels;

/// The place of the game that the class works through. The games that the pupils do alone count from 1.
const PLACE_OF_CLASS_GAME: usize = 0;

/// The templates of a document: one for the game that the class works through, and one for each game that the pupils
/// do alone. The slides have none of the second kind.
fn templates(course: CourseLesson, booklet: Booklet) -> (&'static str, Option<&'static str>) {
    let [handout, slides, notes] = match course {
        CourseLesson::OnePile => ["lesson.md.tera", "slides.md.tera", "notes.md.tera"],
        CourseLesson::TwoPiles => ["piles-lesson.md.tera", "piles-slides.md.tera", "piles-notes.md.tera"],
        CourseLesson::Program => ["program-lesson.md.tera", "program-slides.md.tera", "program-notes.md.tera"],
    };
    match booklet {
        Booklet::Lesson => (handout, Some("alone.md.tera")),
        Booklet::Slides => (slides, None),
        _ => (notes, Some("alone-notes.md.tera")),
    }
}

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let settings = job.settings;
    for (number, course) in (1..).zip(CourseLesson::ALL) {
        job.monitor.progress(Stage::Writing, number - 1, CourseLesson::ALL.len())?;
        let games = LessonGames::of(course, job.variants)?;
        let together = illustrated(&games.together, course, PLACE_OF_CLASS_GAME, settings)?;
        let alone = (1..).zip(&games.alone).map(|(place, game)| illustrated(game, course, place, settings));
        let alone: Vec<Illustrated> = alone.collect::<Result<_>>()?;
        for booklet in Booklet::OF_LESSON.into_iter().filter(|booklet| job.only.is_none_or(|only| only == *booklet)) {
            let pages = pages(course, booklet, &together, &alone)?;
            // The lessons are numbered like volumes: `slides.pdf`, `slides-2.pdf` and `slides-3.pdf`.
            files.write(&volume_name(booklet.name(), number, "pdf"), &pdf::write(&pages, booklet, settings)?.bytes)?;
        }
    }
    Ok(())
}

/// The pages of one document. Its templates end a page with a horizontal rule.
fn pages(course: CourseLesson, booklet: Booklet, together: &Illustrated, alone: &[Illustrated]) -> Result<Vec<Page>> {
    let (together_template, alone_template) = templates(course, booklet);
    let mut blocks = together.blocks(together_template)?;
    if let Some(template) = alone_template {
        for game in alone {
            blocks.extend(game.blocks(template)?);
        }
    }
    let pages = blocks.split(|block| matches!(block, Block::Rule)).filter(|page| !page.is_empty());
    Ok(pages.map(|blocks| Page::uncaptioned(blocks.to_vec())).collect())
}

/// The solution of one game of a lesson, with the lesson's own pictures.
fn illustrated<'a>(
    game: &Solved,
    course: CourseLesson,
    place: usize,
    settings: &'a Settings,
) -> Result<Illustrated<'a>> {
    let engine = Engine::new(&game.rules);
    let judge = Judge::new(&engine);
    let mut context = statement_context(game, &judge, settings)?;
    // A lesson is no worksheet, whatever the rest of the run is.
    context.insert("worksheet", &false);
    context.insert("course", &course);
    context.insert("place", &place);
    let mut worked = Illustrated::new(game, &judge, &settings.templates, context)?;
    // The exercises for a program are too large to draw.
    let is_program_exercise = course == CourseLesson::Program && place != PLACE_OF_CLASS_GAME;
    if !is_program_exercise {
        let labels = settings.templates.labels.with_cast(&game.cast);
        // The solution may have spent the solver's allowance of work, so the lesson gets a new one.
        engine.exact.renew(crate::limits::WORK);
        add_boards(&mut worked, &Lesson::of(game, &judge)?, &labels);
        add_trees(&mut worked, &labels);
    }
    Ok(worked)
}

/// Adds the board with no groups, with all of them, and as it stands after each group is found.
fn add_boards(worked: &mut Illustrated, lesson: &Lesson, labels: &Labels) {
    let board = &lesson.board;
    worked.context.insert("lesson", lesson);
    let without_groups = board.found_up_to(None);
    // Handouts call the empty board `blank`, and slides call it `unfound`.
    worked.add_picture("blank", picture::board(&without_groups, labels));
    worked.add_picture("unfound", picture::board(&without_groups, labels));
    worked.add_picture("filled", picture::board(board, labels));
    for (step, group) in lesson.groups.iter().enumerate() {
        worked.add_picture(&format!("groups:{step}"), picture::board(&board.found_up_to(Some(*group)), labels));
    }
}

/// The pictures that teach one question's strategy.
struct Trees {
    question: usize,
    /// The tree for the pupils to finish.
    half_drawn: Picture,
    /// The tree as it grows, a move at a time.
    steps: Vec<Picture>,
}

impl Trees {
    /// `None` if the strategy can't be drawn.
    fn of(question: usize, strategy: &Strategy, labels: &Labels) -> Option<Self> {
        let half_drawn = picture::tree(strategy, TreeView::HalfDrawn, labels)?;
        let steps = (1..=strategy.plies()).map(|plies| picture::tree(strategy, TreeView::UpTo(plies), labels));
        Some(Self { question, half_drawn, steps: steps.collect::<Option<_>>()? })
    }
}

/// Adds the trees of the last question whose strategy can be drawn.
fn add_trees(worked: &mut Illustrated, labels: &Labels) {
    let mut last_first = worked.solution.arguments.iter().enumerate().rev();
    let trees = last_first.find_map(|(question, argument)| Trees::of(question, argument.strategy.as_ref()?, labels));
    let facts = trees.as_ref().map(|trees| json!({ "question": trees.question, "steps": trees.steps.len() }));
    worked.context.insert("tree", &facts);
    let Some(trees) = trees else { return };
    worked.add_picture("half-tree", picture::enlarged(trees.half_drawn));
    for (step, tree) in trees.steps.into_iter().enumerate() {
        worked.add_picture(&format!("moves:{step}"), tree);
    }
}
