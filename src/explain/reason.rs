//! Why one start doesn't fit a condition, shown by play.

use serde::Serialize;

use super::group::Analyst;
use super::turn::{Consequence, Turn, slowest};
use crate::Result;
use crate::question::{Condition, Fact, Interpretation, Player, plies_for};
use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::bounded::Goal;

/// A reason goes through at most this many moves from one position.
const MOST_TRIES: usize = 8;
/// A play is shown for at most this many plies.
const LONGEST_LINE: usize = 8;

/// What happens in the game from a start that keeps the start from fitting.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// The wrong player wins, or the right one too soon. In the `line` the loser holds out longest.
    Wins {
        winner: Player,
        moves: u32,
        line: Vec<Turn>,
        is_cut: bool,
    },
    /// None of the `player`'s tries wins within `moves` moves. Vanya's tries come after Petya's `opening`.
    Escapes {
        player: Player,
        moves: u32,
        opening: Option<Turn>,
        tries: Vec<Try>,
        is_cut: bool,
    },
    /// Vanya can't win at once after any of Petya's moves. `example` is one such move, with all Vanya's answers.
    NoMistake {
        tries: Vec<Turn>,
        is_cut: bool,
        example: Option<(Turn, Vec<Turn>)>,
    },
    /// The question rules out a mistake, but Petya has one, and Vanya wins in reply.
    HasMistake {
        line: [Turn; 2],
    },
    /// Petya wins in time, but no such move leaves Vanya a losing reply.
    NoTrap,
    /// The play that a `line` describes is impossible.
    NoLine,
    /// The question rules out the play that a `line` describes, and here is such a play.
    HasLine {
        line: Vec<Turn>,
    },
    Draw,
}

/// A move of the player who should win, which doesn't win in time.
#[derive(Serialize)]
pub struct Try {
    pub attempt: Turn,
    /// The opponent's way out, where the attempt was not the last move allowed.
    pub reply: Option<Turn>,
}

/// Plays from one start, to find the reasons against it.
pub struct Refuter<'a> {
    pub analyst: &'a Analyst<'a>,
    pub start: Position,
}

impl Refuter<'_> {
    fn reaches(&self, position: &Position, goal: Goal) -> Result<bool> {
        self.analyst.engine.exact.holds(position, goal)
    }

    pub fn holds(&self, when: &Condition) -> Result<bool> {
        let mut ask_solver = |fact, _care| match fact {
            Fact::Bounded(query) => self.reaches(&self.start, query.goal),
            Fact::Winner(player) => Ok(winner(self.analyst.engine.exact.outcome(&self.start)?) == Some(player)),
        };
        // `eval` takes a mask of the starts that matter, which for a single start is one `bool`.
        let care = true;
        when.eval(self.analyst.rules().counting, Interpretation::default(), care, &mut ask_solver)
    }

    /// Why the condition fails at the start.
    pub fn why_not(&self, when: &Condition) -> Result<Vec<Reason>> {
        let wanted = true;
        self.against(when, wanted)
    }

    /// Why the condition's truth at the start is not the `wanted` one. Inside a `not`, it is `false` that is wanted.
    fn against(&self, when: &Condition, wanted: bool) -> Result<Vec<Reason>> {
        let outcome = self.analyst.outcome(&self.start)?;
        let reason = match when {
            Condition::Not(inner) => return self.against(inner, !wanted),
            Condition::And(parts) | Condition::Or(parts) => {
                // One false part refutes an `and`, and one true part refutes a denied `or`.
                let needs_one = matches!(when, Condition::And(_)) == wanted;
                return self.against_parts(&parts[..], wanted, needs_one);
            }
            // Whichever is wanted, the start has the opposite, so it is enough to show what it has.
            Condition::Mistake => self.mistake_or_none()?,
            Condition::Line(_) if wanted => Reason::NoLine,
            Condition::Line(line) => Reason::HasLine { line: self.analyst.play(&self.start, *line)? },
            Condition::Trap if wanted && self.petya_wins_within_two()? => Reason::NoTrap,
            Condition::WinsIn(player, moves) if wanted => match outcome {
                Some(outcome) if self.is_won_by_opponent_or_sooner(outcome, *player, *moves) => {
                    self.best_play(outcome)?
                }
                _ => self.escape(*player, *moves)?,
            },
            // The rest, such as `not petya_1` or `vanya_any`, are refuted by best play, if the outcome is known.
            _ => match outcome {
                Some(outcome) => self.best_play(outcome)?,
                None => return Ok(Vec::new()),
            },
        };
        Ok(vec![reason])
    }

    /// The reasons against each part that is not as `wanted`, or with `needs_one`, against the first that has any.
    fn against_parts(&self, parts: &[Condition], wanted: bool, needs_one: bool) -> Result<Vec<Reason>> {
        let mut reasons = Vec::new();
        for part in parts {
            let has_enough = needs_one && !reasons.is_empty();
            if self.holds(part)? != wanted && !has_enough {
                reasons.extend(self.against(part, wanted)?);
            }
        }
        // One play may refute both parts, as Petya's win does `vanya_1 or vanya_2`, and is then shown once.
        reasons.dedup_by(|one, other| matches!((one, other), (Reason::Wins { .. }, Reason::Wins { .. })));
        Ok(reasons)
    }

    /// Whether the opponent of the `player` wins, or the player does in fewer than `moves` moves.
    fn is_won_by_opponent_or_sooner(&self, outcome: Outcome, player: Player, moves: u32) -> bool {
        winner(outcome).is_some_and(|winner| winner != player || self.analyst.winners_moves(outcome) < Some(moves))
    }

    fn petya_wins_within_two(&self) -> Result<bool> {
        Ok(self.holds(&Condition::WinsIn(Player::Petya, 1))? || self.holds(&Condition::WinsIn(Player::Petya, 2))?)
    }

    /// How the start's `outcome` comes about, when the winner hurries and the loser holds out.
    pub fn best_play(&self, outcome: Outcome) -> Result<Reason> {
        let Some(winner) = winner(outcome) else { return Ok(Reason::Draw) };
        let Some(moves) = self.analyst.winners_moves(outcome) else { return Ok(Reason::Draw) };
        let mut line: Vec<Turn> = Vec::new();
        let mut position = self.start;
        let mut mover = Player::Petya;
        while line.len() < LONGEST_LINE && line.last().is_none_or(|turn| turn.effect == Consequence::GoesOn) {
            let best = if mover == winner {
                self.analyst.winning_turn(&position)?
            } else {
                slowest(self.analyst.turns(&position)?.iter()).cloned()
            };
            let Some(turn) = best else { break };
            position = turn.step.to;
            mover = mover.other();
            line.push(turn);
        }
        let is_cut = line.last().is_some_and(|turn| turn.effect == Consequence::GoesOn);
        Ok(Reason::Wins { winner, moves, line, is_cut })
    }

    /// A move after which the opponent can't win within `plies` plies.
    fn way_out(&self, from: &Position, plies: u32) -> Result<Option<Turn>> {
        for turn in self.analyst.turns(from)? {
            let is_safe = match turn.effect {
                Consequence::GoesOn => !self.reaches(&turn.step.to, Goal::Wins(plies))?,
                effect => effect != Consequence::Loses,
            };
            if is_safe {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// How the opponent keeps the `player` from winning within `moves` moves.
    fn escape(&self, player: Player, moves: u32) -> Result<Reason> {
        let mut plies = plies_for(self.analyst.rules().counting, player, moves.into()).unwrap_or(0);
        let mut opening = None;
        if player == Player::Vanya {
            // The first ply is Petya's, and Vanya's tries begin where it leads.
            plies = plies.saturating_sub(1);
            opening = self.way_out(&self.start, plies)?;
        }
        let from = opening.as_ref().map_or(self.start, |turn| turn.step.to);
        let attempts = if plies == 0 { Vec::new() } else { self.analyst.turns(&from)? };
        let is_cut = attempts.len() > MOST_TRIES;
        let mut tries = Vec::new();
        for attempt in attempts.into_iter().take(MOST_TRIES) {
            // The player has another move left after the opponent's reply.
            let has_time = plies > 2 && attempt.effect == Consequence::GoesOn;
            let reply = if has_time { self.way_out(&attempt.step.to, plies - 2)? } else { None };
            tries.push(Try { attempt, reply });
        }
        Ok(Reason::Escapes { player, moves, opening, tries, is_cut })
    }

    /// A mistake of Petya's that lets Vanya win at once, or else the moves that show that there is none.
    fn mistake_or_none(&self) -> Result<Reason> {
        // After Petya's move Vanya is the one to move, so his plies are counted as Petya's.
        let plies = plies_for(self.analyst.rules().counting, Player::Petya, 1).unwrap_or(0);
        let mut tries = self.analyst.turns(&self.start)?;
        let going_on = || tries.iter().filter(|turn| turn.effect == Consequence::GoesOn);
        for turn in going_on() {
            if self.reaches(&turn.step.to, Goal::Wins(plies))?
                && let Some(answer) = self.analyst.winning_turn(&turn.step.to)?
            {
                return Ok(Reason::HasMistake { line: [turn.clone(), answer] });
            }
        }
        // The boldest move, which changes the total most, is the one that a pupil would expect to lose.
        let stones = |position: &Position| position.piles.iter().sum::<i64>();
        let boldest = going_on().max_by_key(|turn| stones(&turn.step.to).abs_diff(stones(&self.start)));
        let mut example = None;
        if let Some(turn) = boldest {
            let answers = self.analyst.turns(&turn.step.to)?;
            if (1..=MOST_TRIES).contains(&answers.len()) {
                example = Some((turn.clone(), answers));
            }
        }
        let is_cut = tries.len() > MOST_TRIES;
        tries.truncate(MOST_TRIES);
        Ok(Reason::NoMistake { tries, is_cut, example })
    }
}

fn winner(outcome: Outcome) -> Option<Player> {
    match outcome {
        Outcome::Win { .. } => Some(Player::Petya),
        Outcome::Loss { .. } => Some(Player::Vanya),
        Outcome::Draw => None,
    }
}
