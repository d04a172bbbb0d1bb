//! A feedback sheet for each pupil whose work was marked.

use super::class::Class;
use super::work::{TaskMark, Work, WorkStatus};
use crate::Result;
use crate::host::{Monitor, Sink};
use crate::render::{MarkedTask, Returned, Settings, write_feedback};

/// A sheet shows this many characters of an answer.
const LONGEST_ANSWER: usize = 40;

/// A task's parts are joined by semicolons. A blank one shows as a dash.
fn shown(given: &str) -> String {
    let parts: Vec<&str> = given.split(';').map(str::trim).collect();
    if parts.iter().all(|part| part.is_empty()) {
        return String::new();
    }
    let parts: Vec<&str> = parts.into_iter().map(|part| if part.is_empty() { "—" } else { part }).collect();
    parts.join("; ").chars().take(LONGEST_ANSWER).collect()
}

fn marked_task(mark: &TaskMark) -> MarkedTask<'_> {
    MarkedTask {
        task: mark.task.number,
        score: mark.score,
        given: shown(&mark.given),
        key: &mark.key,
        slips: &mark.slips,
        wrong: &mark.wrong,
    }
}

/// Returns how many pupils get a sheet. With none, nothing is written.
pub fn feedback(
    class: &Class,
    works: &[Work],
    settings: &Settings,
    files: &mut dyn Sink,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let mut returned = Vec::new();
    for work in works.iter().filter(|work| work.status == WorkStatus::Marked && !work.tasks.is_empty()) {
        let Some(paper) = work.detail.sheet.map(|sheet| class.papers[sheet]) else { continue };
        let mut games = Vec::new();
        for marks in work.tasks.chunk_by(|one, next| one.task.game == next.task.game) {
            if let Some(game) = paper.game_of(marks[0].task) {
                games.push((game, marks.iter().map(marked_task).collect()));
            }
        }
        returned.push(Returned {
            games,
            pupil: work.pupil.as_deref(),
            total: work.detail.earned.values().sum(),
            out_of: work.detail.earned.len(),
            mark: &work.mark_text,
            remark: &work.remark,
        });
    }
    write_feedback(&returned, settings, files, monitor)?;
    Ok(returned.len())
}

#[cfg(test)]
mod tests {
    use super::shown;

    #[test]
    fn a_blank_part_of_an_answer_shows_as_a_dash() {
        assert_eq!(shown("Петя; "), "Петя; —");
        assert_eq!(shown("; "), "");
        assert_eq!(shown("7 13"), "7 13");
    }
}
