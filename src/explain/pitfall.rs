//! An example for a game in which the last move may lose.

use serde::Serialize;

use super::stretch::Stretch;
use crate::Result;
use crate::question::Scan;
use crate::wording::{position_text, step_label};

/// A move that ends the game and loses, to show what `win` means.
#[derive(Serialize)]
pub struct Pitfall {
    from: String,
    label: String,
    to: String,
}

impl Pitfall {
    /// The first such move from the starts that are `shown`.
    pub fn find(scan: &Scan, shown: Stretch) -> Result<Option<Self>> {
        let rules = scan.engine.rules;
        if rules.win.is_none() || rules.has_unknown {
            return Ok(None);
        }
        // If the starts are pairs, only one K is tried.
        let k = shown.first;
        for s in shown.first..=shown.last {
            let Some(from) = scan.starts.position(k, s)? else { continue };
            if rules.is_over(&from)? {
                continue;
            }
            for step in rules.steps(&from)? {
                if rules.is_over(&step.to)? && !rules.last_mover_wins(&step.to)? {
                    let label = step_label(rules, &from, &step);
                    return Ok(Some(Self {
                        from: position_text(rules, &from),
                        label,
                        to: position_text(rules, &step.to),
                    }));
                }
            }
        }
        Ok(None)
    }
}
