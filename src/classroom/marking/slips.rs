//! Names the slip behind a wrong answer, where the match can't well be chance.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::classroom::class::Class;
use crate::classroom::work::{TaskMark, Work};
use crate::explain::{Slip, SlipKind, slips};
use crate::question::{Label, Order, Variant};
use crate::render::{Settings, slip_name};

/// A slip is named on this much evidence. A number near the key gives 1, since a wrong answer is most often
/// a neighbour of the key by chance, and one further off gives 2.
const ENOUGH_EVIDENCE: usize = 2;

/// How much it speaks for a slip that the pupil wrote the very `number` which the slip gives in place of the `key`.
fn evidence(kind: SlipKind, number: i64, key: &[i64]) -> usize {
    let distance = key.iter().map(|right| right.abs_diff(number)).min().unwrap_or(0);
    match (kind, distance) {
        (_, 0) => 0,
        // There is such a slip for each move, so one of them often fits by chance.
        (SlipKind::ForgotMove { .. }, _) | (_, 1) => 1,
        // Near the key only a misread question counts in full, since it is commoner than a chance match.
        (_, 2 | 3) if !kind.is_misreading() => 1,
        _ => 2,
    }
}

/// Whether the slip leads to these very numbers for this question.
fn gives(slip: &Slip, (question, numbers): &(usize, Vec<i64>)) -> bool {
    slip.answers[*question].as_ref() == Some(numbers)
}

/// Whether the `wrong` answers speak for the slip enough to outweigh chance, and the tasks that are right.
fn is_borne_out(slip: &Slip, game: &Variant, wrong: &[(usize, Vec<i64>)], right_tasks: &[u32]) -> bool {
    let mut proof = 0;
    for (question, numbers) in wrong.iter().filter(|answer| gives(slip, answer)) {
        for number in numbers {
            proof += evidence(slip.kind, *number, game.questions[*question].key());
        }
    }
    // One program answers all the tasks, so each right task that the slip would have spoilt speaks against it.
    // A misread question spoils no other, so nothing speaks against it.
    // A slip has an answer only for the questions whose keys it changes.
    let spoilt = slip.answers.iter().zip(&game.questions).filter(|(answer, _)| answer.is_some());
    let denials =
        spoilt.filter(|(_, question)| right_tasks.contains(&question.task) && !slip.kind.is_misreading()).count();
    proof >= ENOUGH_EVIDENCE + denials
}

/// Names the slips behind the works' wrong answers, and remembers the slips of each game that it has met.
pub struct Finder<'a> {
    class: &'a Class<'a>,
    settings: &'a Settings,
    /// The slips of each game so far. They are kept because finding them means solving several other games.
    known: FxHashMap<Label, Vec<Slip>>,
}

impl<'a> Finder<'a> {
    pub fn new(class: &'a Class, settings: &'a Settings) -> Self {
        Self { class, settings, known: FxHashMap::default() }
    }

    pub fn add_slips_to(&mut self, work: &mut Work) -> Result<()> {
        let Some(paper) = work.detail.sheet.map(|sheet| self.class.papers[sheet]) else { return Ok(()) };
        for marks in work.tasks.chunk_by_mut(|one, next| one.task.game == next.task.game) {
            if let Some(game) = paper.game_of(marks[0].task) {
                self.name_orders(game, marks);
                self.name_in_game(game, marks)?;
            }
        }
        Ok(())
    }

    /// Notes each answer that has the right numbers in the wrong order.
    fn name_orders(&self, game: &Variant, marks: &mut [TaskMark]) {
        for mark in marks {
            let missed = mark.wrong.iter().find_map(|(question, given)| game.key(*question).order_missed_by(given));
            if let Some(order) = missed {
                let label = if order == Order::Ascending { "wrong_order" } else { "wrong_descending" };
                mark.slips.push(self.settings.templates.labels.get(label).to_owned());
            }
        }
    }

    /// Notes each slip that the `marks` of one game bear out, beside each wrong answer that it gives.
    fn name_in_game(&mut self, game: &Variant, marks: &mut [TaskMark]) -> Result<()> {
        let wrong: Vec<_> = marks.iter().flat_map(|mark| mark.wrong.clone()).collect();
        if wrong.is_empty() {
            return Ok(());
        }
        let right_tasks: Vec<u32> = marks.iter().filter(|mark| mark.score > 0).map(|mark| mark.task.number).collect();
        for slip in self.known.entry(game.label()).or_insert_with(|| slips(game)) {
            if !is_borne_out(slip, game, &wrong, &right_tasks) {
                continue;
            }
            let name = slip_name(game, slip, self.settings)?;
            let text = self.settings.templates.labels.fill("likely_slip", &[("slip", &name)]);
            for mark in marks.iter_mut().filter(|mark| mark.wrong.iter().any(|answer| gives(slip, answer))) {
                mark.slips.push(text.clone());
            }
        }
        Ok(())
    }
}
