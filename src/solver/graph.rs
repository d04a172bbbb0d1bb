//! The general solver: explore the game breadth first, then build the tiers back from its ends.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Game, Outcome};
use crate::error::ErrorKind;
use crate::message::Message;
use crate::{Error, Result, limits};

/// The exact outcomes that [`solve`] found.
#[derive(Debug)]
pub struct Solution<P> {
    index: FxHashMap<P, u32>,
    outcomes: Vec<Option<Outcome>>,
    always_ends: bool,
}

impl<P: Eq + Hash> Solution<P> {
    /// The outcome at `position`. It is known for every start, and in a game of finitely many
    /// positions without [`cannot_lose`](Game::cannot_lose), for all that the starts lead to.
    pub fn outcome(&self, position: &P) -> Option<Outcome> {
        self.outcomes[*self.index.get(position)? as usize]
    }

    /// Whether every play from the starts was seen to end.
    pub(crate) fn always_ends(&self) -> bool {
        self.always_ends
    }
}

/// Solves `game` from each of `starts`.
///
/// # Errors
///
/// Passes on the game's own errors. Fails, rather than guess, if the outcome of a start is still
/// open after 500,000 positions.
pub fn solve<G: Game>(game: &G, starts: impl IntoIterator<Item = G::Position>) -> Result<Solution<G::Position>> {
    let mut graph = Graph::new(game);
    let distance = 0;
    let needed = true;
    let starts: Vec<u32> =
        starts.into_iter().map(|start| graph.find_or_add(start, distance, needed)).collect::<Result<_>>()?;
    graph.explore()?;
    let outcomes = graph.outcomes();
    if starts.iter().any(|start| outcomes[*start as usize].is_none()) {
        return Err(graph.overflow.map_or_else(too_large, |overflow| overflow.error));
    }
    Ok(Solution { always_ends: graph.always_ends(), index: graph.index, outcomes })
}

fn too_large() -> Error {
    Error::undecided(Message::GraphTooLarge { positions: limits::GRAPH_POSITIONS, moves: limits::GRAPH_MOVES })
}

/// What is known of one position.
struct Node {
    /// Plies from the nearest start, along the moves by which the position came to be queued.
    distance: u32,
    /// The outcome, if the game is over here or the player is found to have no move.
    ended: Option<Outcome>,
    /// The player to move [cannot lose](Game::cannot_lose).
    safe: bool,
    /// The position has been put in the queue.
    queued: bool,
    /// All the moves from the position are among the edges.
    expanded: bool,
    /// How many moves the position has; 0 until they are computed.
    moves: u32,
}

/// A position whose moves can't be computed, because a number grows too large.
struct Overflow {
    distance: u32,
    error: Error,
}

/// The part of a game that has been explored. A position's id is its index in `nodes`.
struct Graph<'a, G: Game> {
    game: &'a G,
    index: FxHashMap<G::Position, u32>,
    nodes: Vec<Node>,
    /// Each move as (to, from).
    edges: Vec<(u32, u32)>,
    queue: VecDeque<(u32, G::Position)>,
    /// The nearest overflow, at which exploring stopped.
    overflow: Option<Overflow>,
}

impl<'a, G: Game> Graph<'a, G> {
    fn new(game: &'a G) -> Self {
        Self {
            game,
            index: FxHashMap::default(),
            nodes: Vec::new(),
            edges: Vec::new(),
            queue: VecDeque::new(),
            overflow: None,
        }
    }

    /// The id of the position, which is added to the graph if it is new, and queued for exploring.
    ///
    /// A [safe](Node::safe) position is queued only if it is `needed`: a start, or the child of a parent that may lose.
    /// A safe parent need only know that the child is not lost, and that is known without exploring it.
    fn find_or_add(&mut self, position: G::Position, distance: u32, needed: bool) -> Result<u32> {
        let id = match self.index.entry(position.clone()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(slot) => {
                let ended = self.game.status(&position)?.outcome();
                let safe = ended.is_none() && self.game.cannot_lose(&position);
                self.nodes.push(Node { distance, ended, safe, queued: false, expanded: false, moves: 0 });
                *slot.insert(self.nodes.len() as u32 - 1)
            }
        };
        let node = &mut self.nodes[id as usize];
        if node.ended.is_none() && !node.queued && (needed || !node.safe) {
            node.queued = true;
            // A safe position may have been met earlier, and nearer, when it was not needed.
            node.distance = distance;
            self.queue.push_back((id, position));
        }
        Ok(id)
    }

    fn explore(&mut self) -> Result<()> {
        let mut next = Vec::new();
        while self.nodes.len() < limits::GRAPH_POSITIONS && self.edges.len() < limits::GRAPH_MOVES {
            let Some((id, position)) = self.queue.pop_front() else { break };
            match self.expand(id, &position, &mut next) {
                // The starts may well be decided without this far corner of the game.
                Err(error) if error.kind() == ErrorKind::Overflow => {
                    self.overflow = Some(Overflow { distance: self.nodes[id as usize].distance, error });
                    break;
                }
                result => result?,
            }
        }
        self.edges.sort_unstable();
        Ok(())
    }

    fn expand(&mut self, id: u32, position: &G::Position, next: &mut Vec<G::Position>) -> Result<()> {
        next.clear();
        self.game.moves(position, next)?;
        let node = &mut self.nodes[id as usize];
        node.moves = next.len() as u32;
        node.ended = next.is_empty().then_some(Outcome::Loss { plies: 0 });
        let distance = node.distance;
        let are_children_needed = !node.safe;
        for child in next.drain(..) {
            let child = self.find_or_add(child, distance + 1, are_children_needed)?;
            self.edges.push((child, id));
        }
        self.nodes[id as usize].expanded = true;
        Ok(())
    }

    /// The positions with a move to `id`. `explore` has sorted the edges by their target.
    fn parents(&self, id: usize) -> impl Iterator<Item = usize> {
        let first = self.edges.partition_point(|(to, _)| (*to as usize) < id);
        self.edges[first..].iter().take_while(move |(to, _)| *to as usize == id).map(|(_, from)| *from as usize)
    }

    /// The distance from the starts at which exploring was cut short. `None` if it ran to its end.
    fn horizon(&self) -> Option<u32> {
        if let Some(overflow) = &self.overflow {
            return Some(overflow.distance);
        }
        let (next, _) = self.queue.front()?;
        Some(self.nodes[*next as usize].distance)
    }

    /// The outcome of each position, where the explored part of the game proves it.
    fn outcomes(&self) -> Vec<Option<Outcome>> {
        let mut outcomes = self.wins_and_losses();
        let horizon = self.horizon();
        for (outcome, node) in outcomes.iter_mut().zip(&self.nodes) {
            if node.ended.is_some() {
                continue;
            }
            if let Some(horizon) = horizon {
                // A faster win might lie beyond the horizon.
                let is_sure = outcome.and_then(Outcome::plies).is_some_and(|plies| node.distance + plies < horizon);
                if !is_sure {
                    *outcome = None;
                }
            } else if outcome.is_none() && node.expanded {
                *outcome = Some(Outcome::Draw);
            }
        }
        outcomes
    }

    /// Builds the tiers back from the ends of the game, along the moves that are known.
    fn wins_and_losses(&self) -> Vec<Option<Outcome>> {
        let mut outcomes: Vec<_> = self.nodes.iter().map(|node| node.ended).collect();
        let mut open_moves: Vec<u32> = self.nodes.iter().map(|node| node.moves).collect();
        let mut settled: VecDeque<_> =
            outcomes.iter().enumerate().filter_map(|(id, ended)| Some((id, (*ended)?))).collect();
        // Positions are settled in order of plies, so a win is the fastest and a loss the slowest.
        while let Some((id, outcome)) = settled.pop_front() {
            for parent in self.parents(id) {
                open_moves[parent] -= 1;
                let is_winning_move = matches!(outcome, Outcome::Loss { .. });
                let was_last_hope = open_moves[parent] == 0;
                if outcomes[parent].is_none() && (is_winning_move || was_last_hope) {
                    outcomes[parent] = Some(outcome.before());
                    settled.push_back((parent, outcome.before()));
                }
            }
        }
        outcomes
    }

    /// Whether the game is wholly explored and has no cycle.
    fn always_ends(&self) -> bool {
        let mut open_moves: Vec<u32> = self.nodes.iter().map(|node| node.moves).collect();
        let mut finished: Vec<usize> = (0..self.nodes.len()).filter(|id| self.nodes[*id].ended.is_some()).collect();
        // A position is finished once all its moves lead to finished ones, which never happens on a cycle.
        let mut count = 0;
        while let Some(id) = finished.pop() {
            count += 1;
            for parent in self.parents(id) {
                open_moves[parent] -= 1;
                if open_moves[parent] == 0 {
                    finished.push(parent);
                }
            }
        }
        count == self.nodes.len()
    }
}
