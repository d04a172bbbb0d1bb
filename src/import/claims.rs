//! What a question claims of the players, as the problem format's `when`. `conjunction` says what its atoms are.
//!
//! A win is *sure* if the player can force it against any play, and a *chance* if it only happens in some play.

use super::cast::{StatedCast, player_of};
use super::conjunction::{Conjunction, SureWin};
use super::grammar::{Node, Tag, first_tagged};
use super::log::{Doubt, Log};
use super::obstacle::{Obstacle, OrObstacle};
use super::win::{Timing, Win};
use crate::limits;
use crate::message::Message;
use crate::rules::Player;

/// What the rest of the statement says about how its claims are meant.
pub struct ClaimContext<'a> {
    pub cast: &'a StatedCast,
    /// The winner's moves are counted as they are made, so Ваня may win with none.
    pub counts_moves_made: bool,
    /// An unlucky move is defined as one that loses sooner than another would.
    pub is_unlucky_defined: bool,
}

/// The claims of one question, as the text of its `when`.
pub struct DraftWhen {
    pub text: String,
    /// The claim tells of a mistake, but not in the exam's words. `solving` replaces it with the exam's plain
    /// `mistake` if the answer stays the same.
    pub may_be_plain_mistake: bool,
}

/// Reads the claims among one question's nodes. Those under «хотя бы одно из условий» are joined by `or`.
pub fn when(nodes: &[&Node], context: &ClaimContext, log: &mut Log) -> OrObstacle<DraftWhen> {
    let is_choice = first_tagged(nodes, Tag::Either).is_some();
    // A claim before «хотя бы одно из условий» would have to be joined to each alternative, so it is refused.
    let mut before_choice = nodes.iter().take_while(|node| node.tag != Tag::Either);
    if is_choice && let Some(claim) = before_choice.find(|node| is_claim(node)) {
        return Err(Obstacle::unclear(claim));
    }
    let mut alternatives = Vec::new();
    for claims in nodes.split(|node| node.tag == Tag::Alternative) {
        let reader = ClaimReader {
            nodes: claims,
            context,
            is_literal: is_choice,
            claimed: Conjunction::new(context.counts_moves_made),
            may_be_plain_mistake: false,
            log,
        };
        alternatives.push(reader.read()?);
    }
    let texts: Vec<&str> = alternatives.iter().map(|alternative| alternative.text.as_str()).collect();
    Ok(DraftWhen { text: texts.join(" or "), may_be_plain_mistake: !is_choice && alternatives[0].may_be_plain_mistake })
}

pub fn is_claim(node: &Node) -> bool {
    use Tag::{AnyPlay, BlunderExists, Chooses, Claim, Erred, ForcedPlay, HasAMove, Line, Trap};
    matches!(node.tag, Claim | Erred | Chooses | BlunderExists | Trap | HasAMove | AnyPlay | ForcedPlay | Line)
}

/// Against which of the opponent's moves a line must be won.
#[derive(Clone, Copy, PartialEq)]
enum Against {
    SomeMoves,
    EveryMove,
}

/// The atom for a play that `player` wins with their `nth` move. It has a word for each ply, so Петя's second move
/// against every move of Ваня's is `line(some, every, some)`.
fn line(player: Player, nth: i64, against: Against) -> String {
    let plies = if player == Player::Petya { 2 * nth - 1 } else { 2 * nth };
    // One ply past the limit is enough for the problem format to refuse the atom.
    let plies = plies.min(limits::LINE_PLIES as i64 + 1);
    let mut words = Vec::new();
    for ply in 1..=plies {
        // The last ply is the winner's.
        let is_opponents = (plies - ply) % 2 == 1;
        words.push(if against == Against::EveryMove && is_opponents { "every" } else { "some" });
    }
    format!("line({})", words.join(", "))
}

/// The atom for a play that is spelt out ply by ply. The players must take turns, and the last to move must win.
fn spelt_line(node: &Node) -> OrObstacle<String> {
    let plies = node.children.iter().filter(|ply| matches!(ply.tag, Tag::Every | Tag::Some));
    let mut words = Vec::new();
    let mut last_mover = None;
    for (ply, mover) in plies.zip(Player::BOTH.into_iter().cycle()) {
        if player_of(ply) != Some(mover) {
            return Err(Obstacle::conflict(node));
        }
        words.push(if ply.tag == Tag::Every { "every" } else { "some" });
        last_mover = Some(mover);
    }
    if last_mover != Some(winner_in(node)?) {
        return Err(Obstacle::conflict(node));
    }
    Ok(format!("line({})", words.join(", ")))
}

fn winner_in(node: &Node) -> OrObstacle<Player> {
    player_of(node).ok_or_else(|| Obstacle::unclear(node))
}

/// Reads claims that hold together. What one of them means often depends on the others.
struct ClaimReader<'a, 'log> {
    nodes: &'a [&'a Node],
    context: &'a ClaimContext<'a>,
    /// The claims are in a list of alternatives, which is kamni's own wording, so they mean just what they say.
    is_literal: bool,
    /// What has been read so far.
    claimed: Conjunction,
    may_be_plain_mistake: bool,
    log: &'log mut Log,
}

impl ClaimReader<'_, '_> {
    fn says(&self, tag: Tag) -> bool {
        first_tagged(self.nodes, tag).is_some()
    }

    fn read(mut self) -> OrObstacle<DraftWhen> {
        let wins = Win::all_in(self.nodes)?;
        let (denied, mut affirmed): (Vec<Win>, Vec<Win>) = wins.into_iter().partition(|win| win.says(Tag::Not));
        for win in &denied {
            self.deny(win)?;
        }
        // A sure win settles how the other claims about the same player are meant, so it comes first.
        affirmed.sort_by_key(|win| !win.says(Tag::Sure));
        for win in &affirmed {
            self.affirm(win)?;
        }
        for node in self.nodes {
            self.other_claim(node)?;
        }
        // A mistake says nothing without the win that it allows.
        if let Some(erred) = first_tagged(self.nodes, Tag::Erred)
            && self.claimed.plays.is_empty()
        {
            return Err(Obstacle::unclear(erred));
        }
        self.check_count()?;
        self.finish()
    }

    /// Fails if «выполняются два условия» is followed by another number of claims, as when the text has lost a line.
    fn check_count(&self) -> OrObstacle<()> {
        let Some(place) = self.nodes.iter().position(|node| node.tag == Tag::Conditions) else { return Ok(()) };
        let listed = self.nodes[place..].iter().filter(|node| is_claim(node)).count();
        if listed as i64 == self.nodes[place].number() { Ok(()) } else { Err(Obstacle::conflict(self.nodes[place])) }
    }

    fn log_win(&mut self, win: &Win, kind: &str) {
        let name = self.context.cast.name(win.player);
        self.log.add_fact(win.node, Message::TakenWin { name, kind: kind.to_owned(), moves: win.timing.shown() });
    }

    /// Adds a claim that a player can't force a win, at all or within some moves.
    fn deny(&mut self, win: &Win) -> OrObstacle<()> {
        if win.is_after_a_move() {
            return Err(Obstacle::unclear(win.node));
        }
        self.log_win(win, "denied");
        let denied_so_far = &mut self.claimed.none_within[win.player as usize];
        let last = match win.timing {
            Timing::Unsaid => {
                self.claimed.none_at_all[win.player as usize] = true;
                return Ok(());
            }
            Timing::Within(last) => last,
            // The moves follow those that are denied already, as when the first is denied and then the second.
            Timing::Listed(first, last) if first <= denied_so_far.unwrap_or(0) + 1 => last,
            // «За два хода» takes in a sooner win, where nothing else is said of one.
            Timing::Listed(first, last) if first == last && denied_so_far.is_none() => last,
            Timing::Listed(..) => return Err(Obstacle::unclear(win.node)),
        };
        *denied_so_far = (*denied_so_far).max(Some(last));
        // «Ваня не может выиграть первым ходом» may mean that no mistake of Петя's lets him.
        let may_deny_mistake = win.player == Player::Vanya && !win.says(Tag::Sure) && last == 1;
        if may_deny_mistake && self.log.takes_other_meaning(Doubt::Guarantee, win.node) {
            self.claimed.plays.push("not mistake".to_owned());
        }
        Ok(())
    }

    fn affirm(&mut self, win: &Win) -> OrObstacle<()> {
        // A win can't both need one move of the opponent's and be against any play.
        if win.is_after_a_move() && win.says(Tag::Sure) {
            return Err(Obstacle::unclear(win.node));
        }
        if self.is_sure(win) { self.add_sure_win(win) } else { self.add_chance(win) }
    }

    /// Whether a win is meant against any play, and not only in some.
    /// Where the words allow both, it records a doubt.
    fn is_sure(&mut self, win: &Win) -> bool {
        let follows_mistake = self.says(Tag::Erred) && win.player == Player::Vanya && !win.says(Tag::Sure);
        if win.is_after_a_move() || follows_mistake {
            return false;
        }
        let is_known_sure = self.claimed.sure_win.is_some_and(|known| known.player == win.player);
        if win.says(Tag::Sure) || win.is_by_first_move_of(Player::Petya) || is_known_sure {
            return true;
        }
        // Nothing says whether the opponent plays well, so the verb must tell.
        let is_first_of_vanya = win.is_by_first_move_of(Player::Vanya);
        let is_of_a_situation = self.says(Tag::Possible);
        if win.says(Tag::Won) {
            // «Выиграл» usually tells of one play, so the other meaning is a sure win.
            if is_first_of_vanya && is_of_a_situation {
                return false;
            }
            return self.log.takes_other_meaning(Doubt::Guarantee, win.node);
        }
        // These usually mean a sure win, so here the other meaning is a chance.
        if is_of_a_situation || (is_first_of_vanya && win.says(Tag::Can)) {
            return !self.log.takes_other_meaning(Doubt::Guarantee, win.node);
        }
        true
    }

    fn add_sure_win(&mut self, win: &Win) -> OrObstacle<()> {
        self.log_win(win, "sure");
        let soonest = self.claimed.soonest(win.player);
        let (earliest, latest) = match win.timing {
            Timing::Unsaid => (soonest, None),
            Timing::Within(last) => (soonest, Some(last)),
            Timing::Listed(first, last) => (self.earliest_of_listed(win, first, last), Some(last)),
        };
        self.claimed.add_sure_win(SureWin { player: win.player, earliest, latest }, win.node)
    }

    /// The earliest move of a sure win by the moves from `first` to `last`. Authors differ on sooner wins.
    fn earliest_of_listed(&mut self, win: &Win, first: i64, last: i64) -> i64 {
        let soonest = self.claimed.soonest(win.player);
        let first_not_denied = self.claimed.none_within[win.player as usize].map_or(soonest, |denied| denied + 1);
        let is_narrowed = first_not_denied > soonest || self.says(Tag::Chooses) || self.is_literal;
        let is_by_error_too = self.nodes.iter().any(|node| node.has(Tag::ByError));
        // «Первым или вторым ходом» may take in a sure win by the first, unless another claim settles that.
        if first == 1 && last > 1 && !is_narrowed && !is_by_error_too {
            return if self.log.takes_other_meaning(Doubt::SoonerWin, win.node) { last } else { first };
        }
        // «Вторым ходом» with no word on the first move is taken to rule out a sure win by the first.
        let skips_sooner_moves = first > first_not_denied.max(1);
        if skips_sooner_moves && !self.is_literal {
            self.log.note(Message::AssumedNoSooner);
            let is_exact = win.player == Player::Vanya && first == last;
            if is_exact && self.log.takes_other_meaning(Doubt::ExactMove, win.node) {
                self.claimed.plays.push(line(win.player, last, Against::EveryMove));
            }
        }
        first
    }

    /// Adds a win in some play, whatever the players could have done.
    fn add_chance(&mut self, win: &Win) -> OrObstacle<()> {
        self.log_win(win, "chance");
        let is_unlucky = win.says(Tag::AfterBlunder) || self.says(Tag::Erred);
        let nth = match win.timing {
            Timing::Listed(first, last) if first == last => first,
            Timing::Unsaid if win.player == Player::Vanya && is_unlucky => {
                self.log.note(Message::AssumedAtOnce);
                1
            }
            _ => return Err(Obstacle::unclear(win.node)),
        };
        let play = line(win.player, nth, Against::SomeMoves);
        let atom = match (win.player, nth) {
            // No move of Ваня's comes before Петя's first, so a win by it can't depend on one.
            (Player::Petya, 1) => return Err(Obstacle::unclear(win.node)),
            // If Ваня's first move wins only by Петя's error, his sure win takes at least two moves.
            (Player::Vanya, 1) if win.says(Tag::ByError) && self.claimed.sure_win.is_some() => {
                self.claimed.add_sure_win(SureWin { player: Player::Vanya, earliest: 2, latest: None }, win.node)?;
                play
            }
            // The text defines an unlucky move as worse than another, so Ваня has no sure win by his first.
            (Player::Vanya, 1) if is_unlucky && self.context.is_unlucky_defined => {
                self.may_be_plain_mistake = true;
                "mistake and not vanya_1".to_owned()
            }
            (Player::Vanya, 1) if is_unlucky && !self.context.counts_moves_made => "mistake".to_owned(),
            (Player::Vanya, 1) => {
                self.may_be_plain_mistake = !self.context.counts_moves_made;
                play
            }
            _ if is_unlucky && self.log.takes_other_meaning(Doubt::BetterMove, win.node) => {
                format!("{play} and not {}_{nth}", win.player)
            }
            _ => play,
        };
        self.claimed.plays.push(atom);
        Ok(())
    }

    /// Adds a claim that has a tag of its own. Any other node is left alone.
    fn other_claim(&mut self, node: &Node) -> OrObstacle<()> {
        let atom = match node.tag {
            Tag::Chooses => self.choice_of_move(node)?,
            Tag::BlunderExists => "mistake".to_owned(),
            Tag::Trap => "trap".to_owned(),
            Tag::AnyPlay => line(winner_in(node)?, node.number(), Against::SomeMoves),
            Tag::ForcedPlay => line(winner_in(node)?, node.number(), Against::EveryMove),
            Tag::Line => spelt_line(node)?,
            _ => return Ok(()),
        };
        self.log.add_fact(node, Message::TakenClaim);
        self.claimed.plays.push(if node.has(Tag::Not) { format!("not {atom}") } else { atom });
        Ok(())
    }

    /// «Петя может выбрать, каким ходом выиграет Ваня»: the second move wins for sure, and the first in some play.
    fn choice_of_move(&mut self, node: &Node) -> OrObstacle<String> {
        let by_second = SureWin { player: Player::Vanya, earliest: 2, latest: Some(2) };
        // Unless these words end in «первым или вторым», another claim must limit the win to the second move.
        let latest = node.child(Tag::NthMove).map(Node::number);
        self.claimed.add_sure_win(SureWin { latest, ..by_second }, node)?;
        if self.claimed.sure_win != Some(by_second) {
            return Err(Obstacle::unclear(node));
        }
        Ok(line(Player::Vanya, 1, Against::SomeMoves))
    }

    fn finish(self) -> OrObstacle<DraftWhen> {
        let Some(atoms) = self.claimed.atoms() else {
            return Err(match self.nodes.iter().find(|node| is_claim(node)) {
                Some(claim) => Obstacle::conflict(claim),
                None => Obstacle::anywhere(Message::ClaimUnsaid),
            });
        };
        Ok(DraftWhen { text: atoms.join(" and "), may_be_plain_mistake: self.may_be_plain_mistake && atoms.len() == 1 })
    }
}
