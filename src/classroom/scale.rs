//! From points to a mark.

use crate::message::Message;
use crate::rules::Joined;
use crate::{Error, Result};

/// When a scale is inferred from marks, no threshold above this is tried.
const MOST_TASKS_SEARCHED: u32 = 30;
/// One odd mark may be the teacher's own, so another scale must explain this many more marks than the usual one.
const FEWEST_MARKS_EXPLAINED: usize = 2;
const LOWEST_MARK: u8 = 2;

/// The least points for a 3, a 4 and a 5, in a work of `out_of` tasks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    least: [u32; 3],
    out_of: u32,
}

impl Scale {
    /// A third of the tasks give a 3, two thirds a 4, and all a 5.
    pub const USUAL: Self = Self { least: [1, 2, 3], out_of: 3 };

    /// With no `least`, the scale is the usual one.
    pub fn new(least: Option<&[u32]>, tasks: u32) -> Result<Self> {
        match least {
            None => Ok(Self::USUAL),
            Some(&[three, four, five]) if three <= four && four <= five && five <= tasks && tasks > 0 => {
                Ok(Self { least: [three, four, five], out_of: tasks })
            }
            Some(least) => Err(Error::input(Message::BadScale { scale: Joined(least, ",").to_string(), tasks })),
        }
    }

    /// The least points in a variant of this many tasks. A variant with fewer than the rest is marked in proportion.
    pub fn least(self, tasks: u32) -> [u32; 3] {
        self.least.map(|least| (least * tasks).div_ceil(self.out_of))
    }

    /// The scale that best explains the `given` pairs of a score and a mark. `None` unless it clearly beats the usual
    /// one.
    pub fn inferred_from(given: &[(u32, u8)], tasks: u32) -> Option<Self> {
        let misses = |scale: Self| given.iter().filter(|(score, mark)| scale.mark(*score, tasks) != *mark).count();
        let usual = Self::USUAL.least(tasks);
        let distance_from_usual =
            |scale: Self| scale.least.iter().zip(usual).map(|(least, usual)| least.abs_diff(usual)).sum::<u32>();
        let mut scales = Vec::new();
        for five in 1..=tasks.min(MOST_TASKS_SEARCHED) {
            for four in 0..=five {
                scales.extend((0..=four).map(|three| Self { least: [three, four, five], out_of: tasks }));
            }
        }
        let best = scales.into_iter().min_by_key(|scale| (misses(*scale), distance_from_usual(*scale)))?;
        (misses(best) + FEWEST_MARKS_EXPLAINED <= misses(Self::USUAL)).then_some(best)
    }

    pub fn mark(self, score: u32, tasks: u32) -> u8 {
        LOWEST_MARK + self.least(tasks).iter().filter(|least| score >= **least).count() as u8
    }
}

/// The number in a mark such as `4` or `4+`.
pub fn value_of(mark: &str) -> Option<u8> {
    mark.trim().trim_end_matches(['+', '-', '−', '–', ' ']).parse().ok().filter(|value| (1..=5).contains(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_is_told_from_its_marks_and_one_odd_mark_is_no_scale() {
        assert_eq!(Scale::inferred_from(&[(3, 5), (2, 3), (1, 2)], 3).map(|scale| scale.least(3)), Some([2, 3, 3]));
        assert_eq!(Scale::inferred_from(&[(3, 5), (2, 3), (1, 3)], 3), None);
    }

    #[test]
    fn each_score_has_its_mark() {
        let marks = |least: Option<&[u32]>, tasks| {
            (0..=tasks).map(|score| Scale::new(least, 3).unwrap().mark(score, tasks)).collect::<Vec<_>>()
        };
        assert_eq!([marks(None, 3), marks(None, 2), marks(None, 1)], [vec![2, 3, 4, 5], vec![2, 3, 5], vec![2, 5]]);
        assert_eq!(marks(Some(&[2, 2, 3]), 3), [2, 2, 4, 5]);
        assert!([&[1, 2][..], &[2, 1, 3], &[1, 2, 4]].iter().all(|least| Scale::new(Some(least), 3).is_err()));
    }
}
