//! The pieces that spreadsheet formulas are put together from.

use crate::rules::{Dialect, Expr};

/// An expression as a formula. Each variable or parameter is a placeholder in braces, such as `{S}` or `{param0}`.
pub fn text(expr: &Expr) -> String {
    expr.text(Dialect::Spreadsheet)
}

/// A call of `AND` or `OR`. A lone argument needs no call.
pub fn call(function: &str, arguments: &[String]) -> String {
    match arguments {
        [only] => only.clone(),
        _ => format!("{function}({})", arguments.join(", ")),
    }
}

/// A text as it stands in a formula.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
