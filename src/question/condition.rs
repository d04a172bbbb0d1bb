//! `when`: what a question requires of a start.

use std::fmt;

use crate::message::Message;
use crate::rules::{Counting, Joined, Player, Token, Tokens, latinised};
use crate::solver::Outcome;
use crate::solver::bounded::{Goal, Line, Logic, Query};
use crate::{Result, limits};

impl Player {
    /// The solver's goal for "this player wins within `plies`". At a start Petya is to move, so Vanya's win is the
    /// mover's loss.
    pub fn wins_within(self, plies: u32) -> Goal {
        if self == Player::Petya { Goal::Wins(plies) } else { Goal::Loses(plies) }
    }
}

/// A question's `when`: a claim about a start, which the values that fit make true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Condition {
    /// The player wins within this many moves of his own, and not within one fewer.
    WinsIn(Player, u32),
    /// The player wins, however long that takes.
    WinsAny(Player),
    /// Some move of Petya's lets Vanya win with his first.
    Mistake,
    /// Petya has a move that wins within two, and leaves Vanya a reply that loses at once.
    Trap,
    /// `line(some, every, …)`: a play of so many plies, with some move or every move at each.
    Line(Line),
    /// The condition of a question about one start, which has no `when`.
    Always,
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

/// The most plies that a game may last if `player` is to win within `moves` moves of his own. `None` if the number
/// would be negative, so that there is no such win.
pub fn plies_for(counting: Counting, player: Player, moves: i64) -> Option<u32> {
    // Petya moves first, so his n-th move is ply 2n − 1, and Vanya's is ply 2n. Under `Made`, a last move that loses
    // isn't counted as a move of the winner, so one more ply fits.
    let plies = 2 * moves - i64::from(player == Player::Petya) + i64::from(counting == Counting::Made);
    plies.try_into().ok()
}

/// How many moves the winner is counted to make: the inverse of [`plies_for`]. `None` for a draw.
pub fn winners_moves(counting: Counting, outcome: Outcome) -> Option<u32> {
    // The winner makes half of the plies, rounded up if he moves first. Under `Credited`, a game that ends with the
    // loser's move counts as one ply longer; to a game that ends with the winner's, that ply adds no move.
    let moves_first = u32::from(matches!(outcome, Outcome::Win { .. }));
    let credited = u32::from(counting == Counting::Credited);
    outcome.plies().map(|plies| (plies + moves_first + credited) / 2)
}

/// The ways to take «неудачный ход», Petya's unlucky first move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum MistakeMeaning {
    /// Any move that leaves the game going and lets Vanya win with his first.
    #[default]
    Plain,
    /// The same, but only if Petya also had a move that doesn't let Vanya do so.
    HadBetterMove,
    /// The same as `Plain`, but only if Petya couldn't have won with his first move.
    HadNoWinAtOnce,
    /// A `Plain` mistake, or a move with which Petya ends the game and loses.
    LosingLastMoveToo,
}

/// How a condition is understood. The default is the right way; the rest are other meanings of its words
/// and pupils' slips.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Interpretation {
    pub mistake: MistakeMeaning,
    /// The pupil wrote `any` for `all`.
    pub careless: bool,
    /// "Wins in n moves" is taken to include the faster wins.
    pub inclusive: bool,
}

/// What the solver is asked about a start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    /// Whether a goal of limited depth is met.
    Bounded(Query),
    /// Whether this player wins, however long that takes.
    Winner(Player),
}

impl Condition {
    pub fn parse(text: &str) -> Result<Self> {
        let mut tokens = Tokens::new(text)?;
        let condition = parse_or(&mut tokens)?;
        tokens.finish()?;
        if condition.atoms().len() > limits::CONDITIONS_IN_QUESTION {
            let limit = limits::CONDITIONS_IN_QUESTION;
            return Err(tokens.error(|text| Message::TooManyConditions { limit, text }));
        }
        Ok(condition)
    }

    pub fn and(self, other: Self) -> Self {
        Self::And(Box::new([self, other]))
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// The conditions that are joined by `and`, `or` and `not`.
    pub fn atoms(&self) -> Vec<&Condition> {
        match self {
            Self::Not(inner) => inner.atoms(),
            Self::And(parts) | Self::Or(parts) => parts.iter().flat_map(Self::atoms).collect(),
            atom => vec![atom],
        }
    }

    /// Whether `test` holds for any of its [`atoms`](Self::atoms).
    pub fn has(&self, test: &impl Fn(&Condition) -> bool) -> bool {
        match self {
            Self::Not(inner) => inner.has(test),
            Self::And(parts) | Self::Or(parts) => parts.iter().any(|part| part.has(test)),
            atom => test(atom),
        }
    }

    /// Whether the condition looks at the whole game, however long.
    pub fn is_unlimited(&self) -> bool {
        self.has(&|atom| matches!(atom, Self::WinsAny(_) | Self::Always))
    }

    /// Where the condition holds. `L` is a truth value for one start or for many at once, such as a bit mask. `care`
    /// marks the starts that matter, and the result means nothing for the others. `fact` asks the solver, and is
    /// likewise told which starts still matter.
    pub fn eval<L: Logic>(
        &self,
        counting: Counting,
        interpretation: Interpretation,
        care: L,
        fact: &mut impl FnMut(Fact, L) -> Result<L>,
    ) -> Result<L> {
        if care == L::FALSE {
            return Ok(L::FALSE);
        }
        match self {
            Self::WinsIn(player, moves) => {
                let within = |moves| plies_for(counting, *player, moves).map(|plies| player.wins_within(plies));
                let moves = i64::from(*moves);
                let mut sooner = L::FALSE;
                if !interpretation.inclusive {
                    sooner = ask_goal(within(moves - 1), interpretation, care, fact)?;
                }
                Ok(!sooner & ask_goal(within(moves), interpretation, care & !sooner, fact)?)
            }
            Self::Trap => {
                // `Goal::Trap` counts the plies after Petya's first move.
                let goal = plies_for(counting, Player::Petya, 2).map(|plies| Goal::Trap(plies - 1));
                ask_goal(goal, interpretation, care, fact)
            }
            Self::Line(line) => ask_goal(Some(Goal::Line(*line)), interpretation, care, fact),
            Self::Always => Ok(care),
            Self::Mistake => eval_mistake(counting, interpretation, care, fact),
            Self::WinsAny(player) => fact(Fact::Winner(*player), care),
            Self::Not(inner) => Ok(!inner.eval(counting, interpretation, care, fact)?),
            Self::And(parts) => {
                // The part with a limited depth goes first: where it fails, the whole game needn't be solved.
                let [left, right] = &**parts;
                let (first, second) = if left.is_unlimited() { (right, left) } else { (left, right) };
                let holds = first.eval(counting, interpretation, care, fact)?;
                Ok(holds & second.eval(counting, interpretation, care & holds, fact)?)
            }
            Self::Or(parts) => {
                let holds = parts[0].eval(counting, interpretation, care, fact)?;
                Ok(holds | parts[1].eval(counting, interpretation, care & !holds, fact)?)
            }
        }
    }
}

/// Where the goal is met. `None` stands for a win that can't exist, and is met nowhere.
fn ask_goal<L: Logic>(
    goal: Option<Goal>,
    interpretation: Interpretation,
    care: L,
    fact: &mut impl FnMut(Fact, L) -> Result<L>,
) -> Result<L> {
    match goal {
        Some(goal) if care != L::FALSE => {
            // A win in one ply has no `all` to get wrong, so it is found once for both interpretations.
            let careless = interpretation.careless && goal != Goal::Wins(1);
            fact(Fact::Bounded(Query { goal, careless }), care)
        }
        _ => Ok(L::FALSE),
    }
}

fn eval_mistake<L: Logic>(
    counting: Counting,
    interpretation: Interpretation,
    care: L,
    fact: &mut impl FnMut(Fact, L) -> Result<L>,
) -> Result<L> {
    // After Petya's move Vanya is the one to move, so his plies are counted as Petya's.
    let goal = plies_for(counting, Player::Petya, 1).map(Goal::Mistake);
    let plain = ask_goal(goal, interpretation, care, fact)?;
    let excluded = match interpretation.mistake {
        MistakeMeaning::Plain => return Ok(plain),
        MistakeMeaning::LosingLastMoveToo => {
            return Ok(plain | ask_goal(Some(Goal::LosingMove), interpretation, care & !plain, fact)?);
        }
        // Petya has no better move where Vanya wins with his first whatever Petya does.
        MistakeMeaning::HadBetterMove => Condition::WinsIn(Player::Vanya, 1),
        MistakeMeaning::HadNoWinAtOnce => Condition::WinsIn(Player::Petya, 1),
    };
    Ok(plain & !excluded.eval(counting, interpretation, care & plain, fact)?)
}

fn parse_or(tokens: &mut Tokens) -> Result<Condition> {
    let mut left = parse_and(tokens)?;
    while tokens.eat("or") {
        left = Condition::Or(Box::new([left, parse_and(tokens)?]));
    }
    Ok(left)
}

fn parse_and(tokens: &mut Tokens) -> Result<Condition> {
    let mut left = parse_operand(tokens)?;
    while tokens.eat("and") {
        left = left.and(parse_operand(tokens)?);
    }
    Ok(left)
}

fn parse_operand(tokens: &mut Tokens) -> Result<Condition> {
    tokens.descend()?;
    let operand = if tokens.eat("not") {
        parse_operand(tokens)?.negated()
    } else if tokens.eat("(") {
        let inner = parse_or(tokens)?;
        tokens.expect(")")?;
        inner
    } else if let Some(Token::Word(word)) = tokens.peek().cloned() {
        tokens.take();
        let word = latinised(&word);
        if word == "line" { parse_line(tokens)? } else { parse_atom(&word, tokens)? }
    } else {
        return Err(tokens.unexpected(Message::WantedCondition));
    };
    tokens.ascend();
    Ok(operand)
}

/// Reads the `(some, every, …)` that follows `line`.
fn parse_line(tokens: &mut Tokens) -> Result<Condition> {
    let malformed = |tokens: &Tokens| tokens.error(|text| Message::BadLine { text });
    if !tokens.eat("(") {
        return Err(malformed(tokens));
    }
    let mut line = Line { plies: 0, every: 0 };
    loop {
        if usize::from(line.plies) == limits::LINE_PLIES {
            return Err(tokens.error(|text| Message::LineOfTooManyPlies { limit: limits::LINE_PLIES, text }));
        }
        if tokens.eat("every") {
            line.every |= 1 << line.plies;
        } else if !tokens.eat("some") {
            return Err(malformed(tokens));
        }
        line.plies += 1;
        if !tokens.eat(",") {
            break;
        }
    }
    if !tokens.eat(")") {
        return Err(malformed(tokens));
    }
    Ok(Condition::Line(line))
}

fn parse_atom(word: &str, tokens: &Tokens) -> Result<Condition> {
    let unknown = || {
        let known = ["petya_1", "petya_2", "petya_3", "petya_any", "vanya_1", "vanya_2", "vanya_3", "vanya_any"];
        let error = tokens.error(|text| Message::UnknownCondition { name: word.to_owned(), text });
        error.suggest(word, known.into_iter().chain(["mistake", "trap", "line"]))
    };
    let (player, depth) = match word.split_once('_') {
        None if word == "mistake" => return Ok(Condition::Mistake),
        None if word == "trap" => return Ok(Condition::Trap),
        Some(("petya", depth)) => (Player::Petya, depth),
        Some(("vanya", depth)) => (Player::Vanya, depth),
        _ => return Err(unknown()),
    };
    if depth == "any" {
        return Ok(Condition::WinsAny(player));
    }
    match depth.parse::<u64>() {
        Ok(moves) if moves <= limits::QUESTION_DEPTH.into() => Ok(Condition::WinsIn(player, moves as u32)),
        Ok(_) => Err(tokens.error(|text| Message::QuestionTooDeep { limit: limits::QUESTION_DEPTH, text })),
        Err(_) => Err(unknown()),
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |inner: &Condition| match (self, inner) {
            (Self::Not(_), Self::And(_) | Self::Or(_)) | (Self::And(_), Self::Or(_)) => format!("({inner})"),
            _ => inner.to_string(),
        };
        match self {
            Self::WinsIn(player, moves) => write!(f, "{player}_{moves}"),
            Self::WinsAny(player) => write!(f, "{player}_any"),
            Self::Mistake => f.write_str("mistake"),
            Self::Trap => f.write_str("trap"),
            Self::Line(line) => {
                let words: Vec<_> = line.each_ply().map(|is_every| if is_every { "every" } else { "some" }).collect();
                write!(f, "line({})", Joined(&words, ", "))
            }
            Self::Always => Ok(()),
            Self::Not(inner) => write!(f, "not {}", operand(inner)),
            Self::And(parts) => write!(f, "{} and {}", operand(&parts[0]), operand(&parts[1])),
            Self::Or(parts) => write!(f, "{} or {}", parts[0], parts[1]),
        }
    }
}
