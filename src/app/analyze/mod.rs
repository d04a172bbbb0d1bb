//! Show the whole game: its tiers, who wins from each start, and a chart.

mod report;

pub use report::{Chart, GameReport, PositionReport, Standing, Tier, Unknowns};

use crate::error::ErrorKind;
use crate::explain::Charted;
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::question::{Engine, Problem};
use crate::render::{Labels, Templates};
use crate::{Error, Result};
use report::Analysis;

/// What the user wants to know of a file's games.
#[derive(Debug, Clone, Default)]
pub struct Inquiry {
    /// Only the problem with this id or this variant number.
    pub id: Option<String>,
    /// The last tier. By default the game is solved to its end.
    pub depth: Option<u32>,
    /// The last S to show.
    pub to: Option<i64>,
    /// The piles of the one position to analyse. If it is empty, the whole game is analysed.
    pub position: Vec<i64>,
    pub with_chart: bool,
}

/// What was found of one problem.
pub enum Analysed {
    /// The chart is there only if the inquiry asked for it.
    Game(Box<GameReport>, Option<Box<Chart>>),
    Position(PositionReport),
    /// The game is too large to solve. The other problems of the file are still analysed.
    TooLarge(Error),
}

/// Gives `show` what is found of each problem, in order.
pub fn analyze(
    file: Input,
    inquiry: &Inquiry,
    monitor: &dyn Monitor,
    mut show: impl FnMut(Analysed) -> Result<()>,
) -> Result<()> {
    let file = ProblemFile::open(file)?;
    let labels = Templates::built_in().labels;
    // If the position fits no problem, the error says what the first one wants.
    let mut first_shape = None;
    let mut is_shown = false;
    // The problems are analysed one at a time, since a whole game may take much memory. So the step that
    // `each_problem` does in parallel is just `Ok`.
    file.each_problem(Ok, |index, problem| {
        monitor.progress(Stage::Solving, index, file.len())?;
        if !inquiry.is_about(&problem) {
            return Ok(());
        }
        let shape = PositionShape { piles: problem.rules.piles, has_unknown: problem.rules.has_unknown };
        first_shape.get_or_insert(shape);
        if !inquiry.position.is_empty() && inquiry.position.len() != shape.count_of_numbers() {
            return Ok(());
        }
        is_shown = true;
        match inquiry.answer(&problem, &labels).map_err(|error| problem.locate(error)) {
            Err(error) if error.kind() == ErrorKind::Undecided => {
                show(Analysed::TooLarge(error.hint(Message::LimitTheDepth)))
            }
            analysed => show(analysed?),
        }
    })?;
    if is_shown {
        return Ok(());
    }
    Err(match first_shape {
        Some(shape) if shape.has_unknown => Error::input(Message::PositionWithoutUnknown),
        Some(shape) => {
            Error::input(Message::PositionOfOtherPiles { found: inquiry.position.len(), piles: shape.piles })
        }
        None => Error::input(Message::NoSuchId { id: inquiry.id.clone().unwrap_or_default() }).in_file(file.name()),
    })
}

/// What a position of a game is typed as: its piles, and then S if the rules have it.
#[derive(Clone, Copy)]
struct PositionShape {
    piles: usize,
    has_unknown: bool,
}

impl PositionShape {
    fn count_of_numbers(self) -> usize {
        self.piles + usize::from(self.has_unknown)
    }
}

impl Inquiry {
    fn is_about(&self, problem: &Problem) -> bool {
        let Some(id) = &self.id else { return true };
        problem.id() == *id || problem.about.variant.is_some_and(|number| number.to_string() == *id)
    }

    fn answer(&self, problem: &Problem, labels: &Labels) -> Result<Analysed> {
        let charted = Charted::of(&problem.rules, problem.starts());
        let analysis = Analysis { problem, charted, engine: &Engine::new(&problem.rules), labels, depth: self.depth };
        if !self.position.is_empty() {
            return analysis.position(&self.position).map(Analysed::Position);
        }
        let game = analysis.game(self.to)?;
        let chart = self.with_chart.then(|| analysis.chart(&game)).transpose()?;
        Ok(Analysed::Game(game.into(), chart.map(Box::new)))
    }
}
