//! What the grammar makes of a sentence: a few small trees, which hold its meaning and none of its wording.
//!
//! «За один ход игрок может добавить в кучу 2 камня» comes to this tree, with each node's children in brackets:
//!
//! ```text
//! moves(opening, move(change(add, operand(count(size(2)), thing(камня)))))
//! ```

use std::ops::Range;

/// The names that stand in `{ }` in the grammar, and those of the leaves that its terminals give.
///
/// To see the words that a tag stands for, search the `.grammar` files for it in snake case: `{by_way` for `ByWay`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Tag {
    // Leaves.
    Number, Letter, Name, Thing,
    // words.grammar
    Also, Player, IsFirst, IsSecond, Size, Plus, Minus, Heading, Label, Part, Key, Group, Example, Reference,
    // conditions.grammar
    Test, All, Any, Not, Before, After, Future,
    Sum, Several, Both, Product, Squares, Difference, Radius, Some, Whichever, Every, Nth, Larger, Smaller, Chosen, Other, Gain,
    OnePile, AtLeast, AtMost, More, Less, Exactly, Bare, Reaches, Empty, Same, Versus, Even, Odd, Multiple, Remainder, LastDigit, Prime,
    // setting.grammar
    Players, First, Piles, Numbers, Plane, Start, Each, FirstOnly, Range, Natural, TotalRange, Digits, Excluded,
    // moves.grammar
    Moves, Opening, Move, Listed, By, Guard, Leading, Forced, Divides, Else, Once, Shared, TiesAllowed, TiesBarred, Pass,
    Change, Ditto, Add, Take, Increase, Decrease, Multiply, Divide, Square,
    Operand, ByWay, Times, Ratio, AnyTimes, Count, FromTo, Share, Itself, Whole, AnyPart, ProperPart, UpToHalf, OrLast,
    Divisor, AboveOne, OrWhole, Rounding, Down, Up, OfHalf, OfMoved, OfRest, Toward, Goal, From, Shift,
    NamedGuard, Enough, BarsRival, BarsOwn, MayRepeatRival, ItemsAreOne, AllOnce, Keeps, Supply, MostAdded, LargerKept, Unlimited,
    // ending.grammar
    End, IfSo, IfNot, LastWins, LastLoses, Reached, Credited, Made, Stuck,
    // questions.grammar
    Known, Given, Possible, Ask, Least, Greatest, Middle, One, Values, Pairs, Stones, Total, Ascending, Descending, InTurn,
    Positive, Winner, Length, WinningMove, UnluckyDefined, Either, Alternative, Conditions,
    Claim, Erred, Chooses, Sure, Can, Wins, Won, Against, AfterBlunder, AfterMove, ByError, NthMove, Within, Fewer,
    BlunderExists, Trap, HasAMove, AnyPlay, ForcedPlay, Line,
}

/// What a leaf holds. Every other node has `None`.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    None,
    Number(i64),
    Letter(char),
    Word(String),
}

/// One thing that a sentence says, such as a move or a comparison. Its children are the details.
#[derive(Debug, Clone)]
pub struct Node {
    pub tag: Tag,
    pub value: Value,
    pub children: Vec<Node>,
    /// The bytes of the text that the node was read from.
    pub span: Range<usize>,
}

/// Two nodes mean the same wherever they were read.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag && self.value == other.value && self.children == other.children
    }
}

impl Node {
    /// The first child with this tag.
    pub fn child(&self, tag: Tag) -> Option<&Node> {
        self.children_tagged(tag).next()
    }

    pub fn children_tagged(&self, tag: Tag) -> impl Iterator<Item = &Node> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// Whether a child has this tag. Deeper nodes are not looked at.
    pub fn has(&self, tag: Tag) -> bool {
        self.child(tag).is_some()
    }

    /// The numbers among the children.
    pub fn numbers(&self) -> Vec<i64> {
        self.children.iter().filter_map(Node::as_number).collect()
    }

    /// The first number among the children, where the grammar always gives one.
    pub fn number(&self) -> i64 {
        self.children.iter().find_map(Node::as_number).expect("the grammar gives this node a number")
    }

    pub fn as_number(&self) -> Option<i64> {
        match self.value {
            Value::Number(number) if self.tag == Tag::Number => Some(number),
            _ => None,
        }
    }

    /// The first letter among the children.
    pub fn letter(&self) -> Option<char> {
        self.children.iter().find_map(|child| match child.value {
            Value::Letter(letter) => Some(letter),
            _ => None,
        })
    }

    /// The word of a name or a thing. It is empty for any other node.
    pub fn word(&self) -> &str {
        if let Value::Word(word) = &self.value { word } else { "" }
    }
}

/// The first of these nodes with this tag. Their children are not looked at.
pub fn first_tagged<'a>(nodes: &[&'a Node], tag: Tag) -> Option<&'a Node> {
    nodes.iter().copied().find(|node| node.tag == tag)
}

/// Those of these nodes that have this tag. Their children are not looked at.
pub fn all_tagged<'a>(nodes: &[&'a Node], tag: Tag) -> Vec<&'a Node> {
    nodes.iter().copied().filter(|node| node.tag == tag).collect()
}

/// The nodes with this tag at any depth, in the order of the text.
pub fn find_all<'a>(nodes: impl IntoIterator<Item = &'a Node>, tag: Tag) -> Vec<&'a Node> {
    fn visit<'a>(node: &'a Node, tag: Tag, found: &mut Vec<&'a Node>) {
        if node.tag == tag {
            found.push(node);
        }
        for child in &node.children {
            visit(child, tag, found);
        }
    }
    let mut found = Vec::new();
    for node in nodes {
        visit(node, tag, &mut found);
    }
    found
}
