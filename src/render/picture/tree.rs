//! A strategy as a tree that grows from left to right, a column to a move.

use super::{Area, Canvas, DARK, PAPER, Pen, WIDEST, text_width};
use crate::explain::{Consequence, Strategy, Turn};
use crate::question::Player;
use crate::render::Labels;
use crate::render::document::Picture;

const TEXT: f32 = 9.0;
const LABEL: f32 = 8.5;
const HEAD: f32 = 15.0;
const LEAF: f32 = 17.0;
const NODE: f32 = 13.5;
/// How far an edge runs from its parent before it forks.
const STEM: f32 = 6.0;

/// How much of a tree is drawn. Every view has the size of the whole.
#[derive(Clone, Copy, PartialEq)]
pub enum TreeView {
    Whole,
    /// So many moves from the start.
    UpTo(usize),
    /// The upper half, and below it empty boxes with the loser's moves.
    HalfDrawn,
}

fn leaves(turns: &[Turn]) -> usize {
    turns.iter().map(|turn| leaves(&turn.next)).sum::<usize>().max(1)
}

/// `None` if the tree is too large or too wide for the page.
pub fn tree(strategy: &Strategy, view: TreeView, labels: &Labels) -> Option<Picture> {
    let turns = strategy.tree.as_ref()?;
    let mut drawing = Drawing {
        canvas: Canvas::default(),
        labels,
        columns: Vec::new(),
        leaves: 0,
        deepest: if let TreeView::UpTo(plies) = view { plies } else { usize::MAX },
        filled_leaves: if view == TreeView::HalfDrawn { (leaves(turns) / 2).max(1) } else { usize::MAX },
        winner: strategy.winner,
    };
    let node_width = |text: &str| text_width(text, TEXT) + 9.0;
    let mut right = node_width(&strategy.start).max(text_width(labels.get("start"), TEXT));
    drawing.columns.push((0.0, right));
    let mut level: Vec<&Turn> = turns.iter().collect();
    while !level.is_empty() {
        let widest = |width: &dyn Fn(&Turn) -> f32| level.iter().map(|turn| width(turn)).fold(0.0, f32::max);
        let left = right + STEM + widest(&|turn| text_width(drawing.label(turn), LABEL)).max(14.0) + 8.0;
        right = left + widest(&|turn| node_width(&turn.to)).max(24.0);
        drawing.columns.push((left, right));
        level = level.iter().flat_map(|turn| &turn.next).collect();
    }
    // Shrunk any further, the labels would be too small to read.
    if right > WIDEST * 1.1 {
        return None;
    }
    for (depth, (left, right)) in drawing.columns.iter().enumerate() {
        let mover = labels.player(if depth % 2 == 1 { Player::Petya } else { Player::Vanya });
        let title = if depth == 0 { labels.get("start") } else { mover };
        drawing.canvas.text(((left + right) / 2.0, 5.0), title, Pen { bold: depth > 0, ..Pen::plain(TEXT) });
    }
    drawing.node(&strategy.start, false, turns, 0);
    let height = HEAD + drawing.leaves as f32 * LEAF;
    Some(drawing.canvas.finish(right + 2.0, height))
}

struct Drawing<'a> {
    canvas: Canvas,
    labels: &'a Labels,
    /// The left and right edge of the nodes at each depth.
    columns: Vec<(f32, f32)>,
    leaves: usize,
    deepest: usize,
    /// The branches that begin below this many leaves are left for the pupil.
    filled_leaves: usize,
    winner: Player,
}

impl<'a> Drawing<'a> {
    fn label<'t>(&self, turn: &'t Turn) -> &'t str
    where
        'a: 't,
    {
        if turn.label.is_empty() { self.labels.get("pass") } else { &turn.label }
    }

    /// Draws a position with all that follows it, and returns the height at which it stands.
    fn node(&mut self, text: &str, is_end: bool, turns: &[Turn], depth: usize) -> f32 {
        let is_filled = self.leaves < self.filled_leaves;
        let child = |turn: &Turn| {
            let is_filled = self.leaves < self.filled_leaves;
            (self.node(&turn.to, turn.effect != Consequence::GoesOn, &turn.next, depth + 1), is_filled)
        };
        let (heights, filled): (Vec<f32>, Vec<bool>) = turns.iter().map(child).unzip();
        let y = match heights.first().zip(heights.last()) {
            Some((top, bottom)) => (top + bottom) / 2.0,
            None => {
                self.leaves += 1;
                HEAD + (self.leaves as f32 - 0.5) * LEAF
            }
        };
        let (left, right) = self.columns[depth];
        let is_winners_turn = depth.is_multiple_of(2) == (self.winner == Player::Petya);
        for ((turn, to), is_filled) in turns.iter().zip(heights).zip(filled).filter(|_| depth < self.deepest) {
            let (fork, end) = (right + STEM, self.columns[depth + 1].0);
            self.canvas.line(&[(right, y), (fork, y), (fork, to), (end, to)]);
            let label = if is_filled || !is_winners_turn { self.label(turn) } else { "" };
            self.canvas.text(((fork + end) / 2.0, to - 5.0), label, Pen::plain(LABEL));
        }
        if depth > self.deepest {
            return y;
        }
        let (text, is_end) = if is_filled { (text, is_end) } else { ("", false) };
        let area = Area { x: left, y: y - NODE / 2.0, width: right - left, height: NODE };
        self.canvas.rectangle(area, if is_end { DARK } else { PAPER }, 0.6, 3.0);
        let pen = if is_end { Pen { size: TEXT, colour: PAPER, bold: true } } else { Pen::plain(TEXT) };
        self.canvas.text(area.centre(), text, pen);
        y
    }
}
