//! The threshold: the number in the ending that a pupil may change.

use crate::rules::{Expr, Op, Rules};

/// The number that the ending's first comparison has on its right, such as 129 in `a >= 129`.
/// `None` if that comparison takes a remainder, or its right side isn't a number from 1 to a billion.
pub fn threshold_of(condition: &Expr) -> Option<i64> {
    match condition {
        Expr::Binary(Op::And | Op::Or, sides) => threshold_of(&sides[0]),
        Expr::Binary(_, sides) if !condition.uses(Op::Mod) => {
            sides[1].as_int().filter(|threshold| (1..=1_000_000_000).contains(threshold))
        }
        _ => None,
    }
}

/// The largest threshold that a pupil may type in place of this one. A sheet has spare rows for it.
pub fn largest_threshold(threshold: i64) -> i64 {
    threshold + threshold / 4 + 1
}

/// The rule with parameter 0 in place of the threshold, wherever a comparison has the threshold on its right.
/// So `a >= 129` is printed as `{a} >= {param0}`, and the sheet puts the threshold's cell in place of `{param0}`.
pub fn with_threshold_as_parameter(rule: &Expr, threshold: Option<i64>) -> Expr {
    rule.rewrite(&mut |part| match part {
        Expr::Binary(op, sides)
            if op.is_comparison() && !part.uses(Op::Mod) && Some(&sides[1]) == threshold.map(Expr::Int).as_ref() =>
        {
            Some(Expr::binary(*op, sides[0].clone(), Expr::Param(0)))
        }
        _ => None,
    })
}

/// The rules as they are once a pupil has typed `typed` in place of the `threshold`.
pub fn with_threshold(rules: &Rules, threshold: i64, typed: i64) -> Rules {
    rules.map(|rule| with_threshold_as_parameter(rule, Some(threshold)).with_params(&[typed]))
}
