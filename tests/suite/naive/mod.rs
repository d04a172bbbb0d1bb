//! A naive minimax, written from the format's description. It shares no code with kamni.

mod formula;

use std::collections::{BTreeSet, HashSet};

use rustc_hash::FxHashMap;
use serde_json::Value;

use formula::Formula;

/// How far an open range is scanned.
pub const FAR: i64 = 2_500;

struct Entry {
    /// `None` is a pass.
    result: Option<Formula>,
    each: [Formula; 2],
    guard: Formula,
    once: bool,
    by: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    piles: Vec<i64>,
    /// Both stay as they are at the start unless the rules care.
    s: i64,
    is_vanyas_turn: bool,
    spent: BTreeSet<usize>,
    /// The entries played one and two moves ago, if the rules care.
    recent: [Option<usize>; 2],
}

/// All that can happen from a position within a few moves, whatever the rules are spelt like.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plays {
    piles: Vec<i64>,
    ended: Option<bool>,
    next: BTreeSet<Plays>,
}

pub struct Naive {
    problem: Value,
    entries: Vec<Entry>,
    end: Formula,
    win: Formula,
    made: bool,
    on_plane: bool,
    /// Whose last move may not be repeated: the mover's own, or the opponent's.
    bars_own_move: Option<bool>,
    within: FxHashMap<(State, bool, i64), bool>,
    ever: FxHashMap<State, Option<bool>>,
}

fn text(value: &Value) -> String {
    let value = value.get("do").or(value.get("when")).unwrap_or(value);
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn eval(formula: &Formula, State { piles, s, .. }: &State, chosen: usize, k: i64) -> i64 {
    formula.value(&mut |name| match name {
        "x" => piles[chosen],
        "y" => piles[1 - chosen],
        "k" => k,
        "s" => *s,
        pile => piles["abc".find(pile).unwrap()],
    })
}

impl Naive {
    pub fn new(problem: &Value) -> Self {
        let entry = |entry: &Value| {
            let whole = text(entry);
            let guarded = whole.rsplit_once(" if ").filter(|(_, guard)| !guard.contains(" else "));
            let (rest, guard) = guarded.unwrap_or((&whole, "true"));
            let (result, each) = rest.split_once(" for k in ").unwrap_or((rest, "0..0"));
            let each = <[&str; 2]>::from(each.split_once("..").unwrap()).map(Formula::parse);
            let result = (result != "pass").then(|| Formula::parse(result));
            Entry {
                result,
                each,
                guard: Formula::parse(guard),
                once: entry["once"] == true,
                by: entry["by"].as_str().map(str::to_owned),
            }
        };
        Self {
            entries: problem["moves"].as_array().unwrap().iter().map(entry).collect(),
            end: Formula::parse(&text(&problem["end"])),
            win: Formula::parse(&problem.get("win").map_or("true".to_owned(), text)),
            made: problem["counting"] == "made",
            on_plane: problem["board"] == "plane",
            bars_own_move: problem["no_repeat"].as_str().map(|whose| whose == "own"),
            problem: problem.clone(),
            within: FxHashMap::default(),
            ever: FxHashMap::default(),
        }
    }

    /// If the game is over, whether the player to move has won.
    fn ended(&self, state: &State) -> Option<bool> {
        (eval(&self.end, state, 0, 0) != 0).then(|| eval(&self.win, state, 0, 0) == 0)
    }

    fn exists(&self, state: &State) -> bool {
        self.on_plane || state.piles.iter().all(|pile| *pile >= 0)
    }

    /// `plies` has an `s` for "some" and an `e` for "every".
    fn follows(&self, state: &State, plies: &str) -> bool {
        let is_stuck = |state: &State| self.moves(state).is_empty();
        if plies.is_empty() {
            return self.ended(state).map_or_else(|| is_stuck(state), |mover_won| !mover_won);
        }
        let mut each = self.moves(state).into_iter().map(|next| self.follows(&next, &plies[1..]));
        self.ended(state).is_none()
            && !is_stuck(state)
            && if plies.starts_with('e') { each.all(|holds| holds) } else { each.any(|holds| holds) }
    }

    fn moves(&self, state: &State) -> Vec<State> {
        let barred = self.bars_own_move.and_then(|is_own| state.recent[usize::from(is_own)]);
        let mut found = Vec::new();
        for (index, entry) in
            self.entries.iter().enumerate().filter(|(index, _)| barred != Some(*index) && !state.spent.contains(index))
        {
            let is_own = entry.by.as_ref().is_none_or(|player| (player == "vanya") == state.is_vanyas_turn);
            for chosen in (0..state.piles.len()).filter(|_| is_own) {
                let value = |formula, k| eval(formula, state, chosen, k);
                for k in (value(&entry.each[0], 0)..=value(&entry.each[1], 0)).filter(|k| value(&entry.guard, *k) != 0)
                {
                    let mut next = state.clone();
                    match &entry.result {
                        Some(Formula::Apply(name, items)) if name == "list" => {
                            next.piles = items.iter().map(|item| value(item, k)).collect()
                        }
                        Some(result) => next.piles[chosen] = value(result, k),
                        None => {}
                    }
                    next.spent.extend(entry.once.then_some(index));
                    next.recent = if self.bars_own_move.is_some() { [Some(index), state.recent[0]] } else { [None; 2] };
                    next.is_vanyas_turn ^= self.entries.iter().any(|entry| entry.by.is_some());
                    if self.exists(&next) && (entry.result.is_none() || next.piles != state.piles) {
                        found.push(next);
                    }
                }
            }
        }
        found
    }

    /// Whether a player, the one to move or the other, forces a win with `moves` moves of their own.
    fn wins(&mut self, state: &State, to_move: bool, moves: i64) -> bool {
        if let Some(mover_won) = self.ended(state) {
            // Under `credited` the opponent's losing move costs the winner one of their own.
            return mover_won == to_move && moves >= i64::from(mover_won && !self.made);
        }
        if moves < i64::from(to_move) {
            return false;
        }
        let question = (state.clone(), to_move, moves);
        if let Some(known) = self.within.get(&question) {
            return *known;
        }
        let next = self.moves(state);
        let answer = if to_move {
            next.iter().any(|next| self.wins(next, false, moves - 1))
        } else {
            next.iter().all(|next| self.wins(next, true, moves))
        };
        self.within.insert(question, answer);
        answer
    }

    /// Whether the player to move wins, loses, or with `None` draws. Sweeps until nothing changes.
    fn wins_ever(&mut self, start: &State) -> Option<bool> {
        let (mut open, mut seen, mut stack) = (Vec::new(), HashSet::from([start.clone()]), vec![start.clone()]);
        while let Some(state) = stack.pop() {
            if let Some(result) = self.ended(&state) {
                self.ever.insert(state, Some(result));
            } else if !self.ever.contains_key(&state) {
                let next = self.moves(&state);
                stack.extend(next.iter().filter(|next| seen.insert((*next).clone())).cloned());
                self.ever.insert(state.clone(), None);
                open.push((state, next));
            }
        }
        let mut before = usize::MAX;
        while open.len() < std::mem::replace(&mut before, open.len()) {
            open.reverse();
            open.retain(|(state, next)| {
                let wins = next.iter().any(|next| self.ever[next] == Some(false));
                let decided = wins || next.iter().all(|next| self.ever[next] == Some(true));
                self.ever.insert(state.clone(), decided.then_some(wins));
                !decided
            });
        }
        self.ever[start]
    }

    fn holds(&mut self, name: &str, start: &State) -> bool {
        let going: Vec<State> = self.moves(start).into_iter().filter(|next| self.ended(next).is_none()).collect();
        match name.split_once('_') {
            Some(("line", plies)) => self.follows(start, plies),
            Some((player, "any")) => self.wins_ever(start) == Some(player == "petya"),
            Some((player, moves)) => {
                let moves = moves.parse().unwrap();
                self.wins(start, player == "petya", moves) && !self.wins(start, player == "petya", moves - 1)
            }
            None if name == "mistake" => going.iter().any(|next| self.wins(next, true, 1)),
            None => going.iter().any(|next| {
                self.moves(next).iter().any(|reply| self.ended(reply) == Some(true)) && self.wins(next, false, 1)
            }),
        }
    }

    fn start(&self, question: &Value, k: i64, s: i64) -> State {
        let size = |pile| Formula::parse(&text(pile)).value(&mut |name| if name == "k" { k } else { s });
        let piles =
            question.get("start").unwrap_or(&self.problem["start"]).as_array().unwrap().iter().map(size).collect();
        let has_s = ["moves", "end", "win"].iter().any(|key| self.problem[key].to_string().contains('S'));
        State { piles, s: if has_s { s } else { 0 }, is_vanyas_turn: false, spent: BTreeSet::new(), recent: [None; 2] }
    }

    /// The plays from the question's start with these values of K and S.
    pub fn plays(&self, question: &Value, k: i64, s: i64) -> Plays {
        let has_memory = self.problem.get("no_repeat").is_some() || self.entries.iter().any(|entry| entry.once);
        self.plays_from(&self.start(question, k, s), if has_memory { 3 } else { 2 })
    }

    fn plays_from(&self, state: &State, depth: usize) -> Plays {
        let ended = self.ended(state);
        let mut next = BTreeSet::new();
        if depth > 0 && ended.is_none() {
            next = self.moves(state).iter().map(|after| self.plays_from(after, depth - 1)).collect();
        }
        Plays { piles: state.piles.clone(), ended, next }
    }

    /// `None` if the question has no answer, or several.
    pub fn answer_about_one_start(&mut self, question: &Value) -> Option<Vec<i64>> {
        let start = Some(self.start(question, 0, 0)).filter(|start| self.ended(start).is_none())?;
        let winner = self.wins_ever(&start);
        match question["ask"].as_str().unwrap() {
            "winner" => Some(vec![winner.map_or(0, |is_petya| if is_petya { 1 } else { 2 })]),
            "length" => winner
                .and_then(|is_petya| (0..).find(|moves| self.wins(&start, is_petya, *moves)))
                .map(|moves| vec![moves]),
            _ => {
                let winning = self.moves(&start).into_iter().filter(|next| self.wins_ever(next) == Some(false));
                let mut piles = winning.map(|next| next.piles).collect::<BTreeSet<_>>();
                piles.pop_first().filter(|_| piles.is_empty())
            }
        }
    }

    /// S, or K + S, for each start that fits the question, ascending.
    pub fn fitting(&mut self, question: &Value) -> Vec<i64> {
        let own = |key| question.get(key).unwrap_or(&self.problem[key]).clone();
        let (start, range) = (own("start"), text(&own("range")));
        let (first, last) = range.split_once("..").unwrap();
        let range = first.parse().unwrap()..=last.parse().unwrap_or(FAR);
        let when = Formula::parse(&text(&question["when"]));
        let mut found = Vec::new();
        for k in if start.to_string().contains('K') { range.clone() } else { 0..=0 } {
            for s in range.clone() {
                let state = self.start(question, k, s);
                if self.ended(&state).is_none() && when.value(&mut |name| self.holds(name, &state).into()) != 0 {
                    found.push(k + s);
                }
            }
        }
        found.sort_unstable();
        found
    }

    pub fn answer(&mut self, question: &Value) -> Vec<i64> {
        if question.get("when").is_none() {
            return self.answer_about_one_start(question).unwrap();
        }
        let mut answer = self.ascending(question);
        if question["order"] == "descending" {
            answer.reverse();
        }
        answer
    }

    fn ascending(&mut self, question: &Value) -> Vec<i64> {
        let mut values = self.fitting(question);
        let count = values.len() as i64;
        values.dedup();
        let n = values.len();
        match question["ask"].as_str().unwrap() {
            "count" => vec![count],
            "min" => values[..1].to_vec(),
            "max" => values[n - 1..].to_vec(),
            "two_smallest" => values[..2].to_vec(),
            "three_smallest" => values[..3].to_vec(),
            "two_largest" => values[n - 2..].to_vec(),
            "min_max" => vec![values[0], values[n - 1]],
            "sum" => vec![values.iter().sum()],
            "product" => vec![values.iter().product()],
            "middle" => vec![values[n / 2]],
            "two_middle" => values[n / 2 - 1..=n / 2].to_vec(),
            _ => values,
        }
    }
}
