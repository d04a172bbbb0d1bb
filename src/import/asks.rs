//! What a question wants found, as the problem format's `ask`.

use super::grammar::{Node, Tag};
use super::log::{Doubt, Log};
use super::obstacle::{Obstacle, OrObstacle};
use super::start::DraftStart;
use crate::message::Message;
use crate::question::{Ask, Order};

/// What one question wants found, and in what order the answer is written.
pub struct StatedAsk<'a> {
    pub ask: Ask,
    pub order: Order,
    /// The sentence that asks, and those that say more about how to answer.
    nodes: Vec<&'a Node>,
}

pub fn is_ask(node: &Node) -> bool {
    node.tag == Tag::Ask || is_about_one_start(node)
}

/// Whether the node asks about one given position, and not for values of an unknown.
pub fn is_about_one_start(node: &Node) -> bool {
    matches!(node.tag, Tag::Winner | Tag::Length | Tag::WinningMove)
}

/// What one sentence asks for. `None` if it only says how to write the answer.
fn ask_of(node: &Node) -> OrObstacle<Option<Ask>> {
    match node.tag {
        Tag::Winner => Ok(Some(Ask::Winner)),
        Tag::Length => Ok(Some(Ask::Length)),
        Tag::WinningMove => Ok(Some(Ask::WinningMove)),
        _ => ask_of_values(node),
    }
}

/// The words that say what to find, together with the number of values, decide what is asked.
fn ask_of_values(node: &Node) -> OrObstacle<Option<Ask>> {
    let kinds = [Tag::Count, Tag::Sum, Tag::Product, Tag::Any, Tag::Middle, Tag::Least, Tag::Greatest];
    let said: Vec<Tag> = kinds.into_iter().filter(|tag| node.has(*tag)).collect();
    let mut numbers = node.numbers();
    numbers.dedup();
    // `Values` and `One` are the plural and the singular of «значение», and `Stones` is «количество камней».
    // A sentence with `InTurn`, «сначала…», only says which of the values comes first.
    let is_plural = node.has(Tag::Values) && !node.has(Tag::One) && !node.has(Tag::Stones) && !node.has(Tag::InTurn);
    let ask = match (&said[..], &numbers[..]) {
        ([Tag::Count], []) if !node.has(Tag::Stones) => Ask::Count,
        // «Сколько камней было в куче?» asks for the value itself.
        ([Tag::Count], []) => Ask::One,
        ([Tag::Sum], []) => Ask::Sum,
        ([Tag::Product], []) => Ask::Product,
        ([Tag::Any], [] | [1]) => Ask::AnyOne,
        ([Tag::Any], [2]) => Ask::AnyTwo,
        ([Tag::Any], [3]) => Ask::AnyThree,
        ([Tag::Middle], []) => Ask::Middle,
        ([Tag::Middle], [2]) => Ask::TwoMiddle,
        ([Tag::Least, Tag::Greatest], [] | [2]) => Ask::MinMax,
        // «Найдите наименьшие значения» doesn't say how many.
        ([Tag::Least | Tag::Greatest], []) if is_plural => return Err(Obstacle::unclear(node)),
        ([Tag::Least], [] | [1]) => Ask::Min,
        ([Tag::Least], [2]) => Ask::TwoSmallest,
        ([Tag::Least], [3]) => Ask::ThreeSmallest,
        ([Tag::Greatest], [] | [1]) => Ask::Max,
        ([Tag::Greatest], [2]) => Ask::TwoLargest,
        ([], [1]) => Ask::One,
        ([], [2]) => Ask::Two,
        ([], [3]) => Ask::Three,
        ([], []) if node.has(Tag::All) => Ask::All,
        ([], []) => return Ok(None),
        _ => return Err(Obstacle::unclear(node)),
    };
    Ok(Some(ask))
}

/// The order in which «наибольшее» and «наименьшее» stand, in a sentence that has both.
fn order_of_extremes(node: &Node) -> Option<Order> {
    let least = node.children.iter().position(|child| child.tag == Tag::Least)?;
    let greatest = node.children.iter().position(|child| child.tag == Tag::Greatest)?;
    Some(if least < greatest { Order::Ascending } else { Order::Descending })
}

/// How many numbers the answer has, if the ask fixes that. The piles matter only to an ask for a winning move, and the
/// callers are concerned with values of the unknown.
fn numbers_in_answer(ask: Ask) -> Option<usize> {
    let piles = 1;
    ask.numbers(piles)
}

/// What is asked, once a later sentence has said more. `None` if the two disagree.
/// «Найдите все значения» followed by «В ответе укажите наименьшее» asks for the least.
fn refined(ask: Ask, later: Ask, node: &Node) -> Option<Ask> {
    // The later sentence only repeats how many values are wanted, or only says in what order to write them.
    let only_counts =
        matches!(later, Ask::One | Ask::Two | Ask::Three) && numbers_in_answer(ask) == numbers_in_answer(later);
    let only_orders =
        later == Ask::MinMax && node.has(Tag::InTurn) && matches!(ask, Ask::TwoSmallest | Ask::TwoLargest);
    if ask == later || only_counts || only_orders {
        return Some(ask);
    }
    match ask {
        Ask::All => Some(later),
        Ask::One if matches!(later, Ask::Min | Ask::Max | Ask::AnyOne) => Some(later),
        Ask::Two if matches!(later, Ask::MinMax | Ask::TwoSmallest | Ask::TwoLargest | Ask::AnyTwo) => Some(later),
        _ => None,
    }
}

impl<'a> StatedAsk<'a> {
    /// Reads the nodes of one question that ask, of which there is at least one.
    pub fn read(nodes: Vec<&'a Node>, log: &mut Log) -> OrObstacle<Self> {
        let first = nodes[0];
        let is_of_one_value = first.has(Tag::One) || first.has(Tag::Stones) || first.has(Tag::Letter);
        let mut ask = match ask_of(first)? {
            Some(ask) => ask,
            None if first.has(Tag::Values) => Ask::All,
            None if is_of_one_value => Ask::One,
            None => return Err(Obstacle::unclear(first)),
        };
        for node in &nodes[1..] {
            if let Some(later) = ask_of(node)? {
                ask = refined(ask, later, node).ok_or_else(|| Obstacle::conflict(node))?;
            }
        }
        log.add_fact(first, Message::TakenAsk { ask: ask.name().to_owned() });
        let order = order(&nodes, log)?;
        let is_ordered = numbers_in_answer(ask) != Some(1) && !ask.is_choice() && !ask.is_about_one_start();
        Ok(Self { ask, order: if is_ordered { order } else { Order::Ascending }, nodes })
    }

    fn says(&self, tag: Tag) -> bool {
        self.nodes.iter().any(|node| node.has(tag))
    }

    /// Whether the question is about the two piles together.
    pub fn is_of_total(&self) -> bool {
        self.says(Tag::Total)
    }

    pub fn is_of_natural_values(&self) -> bool {
        self.says(Tag::Positive)
    }

    /// The letter that the question calls its unknown by.
    pub fn letter(&self) -> Option<char> {
        self.nodes.iter().find_map(|node| node.letter())
    }

    /// The number of digits that the question limits its unknown to.
    pub fn digits(&self) -> Option<i64> {
        self.nodes.iter().find_map(|node| node.child(Tag::Digits)).map(Node::number)
    }

    /// Fails unless what is asked for is the start's unknown.
    pub fn check_against(&self, start: &DraftStart, piles: usize) -> OrObstacle<()> {
        let fits = match start.unknowns[..] {
            [] => self.ask.is_about_one_start(),
            _ if self.ask.is_about_one_start() => false,
            [only] => self.is_about_unknown(only, start, piles),
            // With two unknowns, `count` counts their pairs, and every other ask is about their sum.
            _ if self.ask == Ask::Count => self.says(Tag::Pairs) && !self.is_of_total(),
            _ => self.is_of_total() && self.letter().is_none() && self.named_piles().is_empty(),
        };
        if fits { Ok(()) } else { Err(Obstacle::at(self.nodes[0], Message::AskMisfits)) }
    }

    /// Whether every letter and pile that the question names is the start's only unknown.
    fn is_about_unknown(&self, unknown: char, start: &DraftStart, piles: usize) -> bool {
        let is_its_letter = self.nodes.iter().filter_map(|node| node.letter()).all(|letter| letter == unknown);
        let named_piles = self.named_piles();
        let is_its_pile = if named_piles.is_empty() {
            // With several piles, «количество камней» needs a letter to show which pile is meant.
            piles == 1 || !self.says(Tag::Stones) || self.letter().is_some()
        } else {
            named_piles.iter().all(|pile| start.unknown_pile == Some(*pile))
        };
        is_its_letter && is_its_pile && !self.is_of_total() && !self.says(Tag::Pairs)
    }

    /// The piles that the question names, from 0.
    fn named_piles(&self) -> Vec<usize> {
        self.nodes.iter().filter_map(|node| node.child(Tag::Nth)).map(|nth| nth.number() as usize - 1).collect()
    }
}

/// The order of the answer's numbers, which is ascending unless the text says otherwise.
fn order(nodes: &[&Node], log: &mut Log) -> OrObstacle<Order> {
    let mut said = None;
    for node in nodes {
        for order in orders_in(node) {
            if said.is_some_and(|earlier| earlier != order) {
                return Err(Obstacle::conflict(node));
            }
            said = Some(order);
            let name = if order == Order::Ascending { "ascending" } else { "descending" };
            log.add_fact(node, Message::TakenOrder { order: name.to_owned() });
        }
    }
    let greatest_first = nodes.iter().find(|node| order_of_extremes(node) == Some(Order::Descending));
    Ok(match (said, greatest_first) {
        (Some(order), _) => order,
        (None, Some(node)) if log.takes_other_meaning(Doubt::Order, node) => Order::Descending,
        _ => Order::Ascending,
    })
}

/// The orders that one sentence demands, by name or as «сначала наибольшее, затем наименьшее».
fn orders_in(node: &Node) -> Vec<Order> {
    let mut orders = Vec::new();
    if node.has(Tag::Ascending) {
        orders.push(Order::Ascending);
    }
    if node.has(Tag::Descending) {
        orders.push(Order::Descending);
    }
    if node.has(Tag::InTurn)
        && let Some(order) = order_of_extremes(node)
    {
        orders.push(order);
    }
    orders
}
