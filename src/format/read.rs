//! One YAML document as a problem, a recipe or a mix.

use super::draft::{Draft, DraftQuestion, DraftRange};
use super::fields::{Fields, Item};
use super::keys::{KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS, TEST_KEYS, VERSION};
use super::yaml::Document;
use super::{cast, params};
use crate::message::Message;
use crate::question::{Ask, Condition, Metadata, Order, Player, Problem, Pupil, Starts};
use crate::rules::{Counting, Expr, Move, Rules, Scope, Test, Var, latinised, parse_move};
use crate::{Error, Result, limits};

/// What one document of a file holds.
#[derive(Debug)]
pub enum Definition {
    /// A problem, or a recipe if it has parameters.
    Draft(Box<Draft>),
    /// A `mix`: the names of the built-in recipes that it draws from.
    Mix(Box<Metadata>, Vec<String>),
}

impl Definition {
    pub fn into_problem(self) -> Result<Problem> {
        match self {
            Definition::Draft(draft) => draft.into_problem(),
            Definition::Mix(about, _) => Err(Error::input(Message::MixForProblem).at(about.origin)),
        }
    }
}

pub fn definition(document: &Document) -> Result<Definition> {
    let root = Item::root(document);
    // The version is checked first, since a newer file may well have keys that are unknown here.
    if let Some(version) = root.value_of("version")? {
        check_version(version)?;
    }
    if let Some(names) = root.value_of("mix")? {
        let about = metadata(&root.fields(MIX_KEYS)?, document)?;
        return Ok(Definition::Mix(Box::new(about), names.each(|name| Ok(name.text()?.to_owned()))?));
    }
    Ok(Definition::Draft(Box::new(draft(&root.fields(KEYS)?, document)?)))
}

fn draft(fields: &Fields, document: &Document) -> Result<Draft> {
    let params = fields.optional("params", params::read)?.unwrap_or_default();
    let names: Vec<String> = params.iter().map(|param| param.name.clone()).collect();
    let board = fields.optional("board", |item| item.choice("board"))?;
    let reader = DraftReader { params: &names, on_plane: board == Some(Board::Plane) };
    let start = reader.start(fields.required("start", "[7, S]")?)?;
    let rules = reader.rules(fields, start.len())?;
    let range = fields.optional("range", |item| reader.range(item, &rules, &start))?;
    let list = fields.required("questions", "[{ task: 19, when: vanya_1, ask: min }]")?;
    let questions = list.each(|item| reader.question(item, &rules, &start, range.as_ref()))?;
    if questions.len() > limits::QUESTIONS {
        return Err(list.error(Message::TooManyQuestions { limit: limits::QUESTIONS }));
    }
    let constraints = fields.optional("where", |list| reader.constraints(list))?.unwrap_or_default();
    let about = metadata(fields, document)?;
    let cast = cast::read(fields, rules.on_plane)?;
    Ok(Draft { about, cast, params, constraints, rules, start, range, questions })
}

fn check_version(item: Item) -> Result<()> {
    let text = item.text()?;
    if text.parse().is_ok_and(|version: i64| (1..=VERSION).contains(&version)) {
        Ok(())
    } else if text.parse().is_ok_and(|version: f64| version > VERSION as f64) {
        Err(item.error(Message::NewerVersion { version: text.to_owned(), newest: VERSION }))
    } else {
        Err(item.error(Message::UnknownVersion { version: text.to_owned(), newest: VERSION }))
    }
}

fn metadata(fields: &Fields, document: &Document) -> Result<Metadata> {
    Ok(Metadata {
        id: fields.text("id")?,
        source: fields.text("source")?,
        family: fields.text("family")?,
        description: fields.text("description")?,
        level: fields.optional("level", |item| item.choice("level"))?,
        variant: fields.optional("variant", Item::integer)?,
        game: fields.optional("game", Item::integer)?,
        pupil: fields.text("pupil")?.map(Pupil::named),
        origin: Some(document.origin()),
    })
}

#[derive(PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Board {
    Piles,
    Plane,
}

/// Reads the parts of a draft that depend on the names of its parameters or on its board.
struct DraftReader<'a> {
    params: &'a [String],
    on_plane: bool,
}

impl<'a> DraftReader<'a> {
    fn scope(&self, vars: &'a [Var]) -> Scope<'a> {
        Scope { vars, params: self.params }
    }

    fn constraints(&self, list: Item) -> Result<Vec<Expr>> {
        list.each(|item| item.parse(|text| self.scope(&[]).condition(text)))
    }

    fn start(&self, item: Item) -> Result<Vec<Expr>> {
        let piles = item.each(|pile| pile.parse(|text| self.scope(&[Var::S, Var::K]).number(text)))?;
        if piles.len() > Var::PILES.len() {
            return Err(item.error(Message::TooManyPiles { count: piles.len() }));
        }
        if self.on_plane && piles.len() != 2 {
            return Err(item.error(Message::PlaneNeedsTwo));
        }
        let mentions = |unknown| piles.iter().any(|pile| pile.mentions(unknown));
        if mentions(Var::K) && !mentions(Var::S) {
            return Err(item.error(Message::StartWithoutUnknown));
        }
        if !self.on_plane && piles.iter().any(|pile| matches!(pile, Expr::Int(..0))) {
            return Err(item.error(Message::NegativePile));
        }
        Ok(piles)
    }

    fn range(&self, item: Item, rules: &Rules, start: &[Expr]) -> Result<DraftRange> {
        if item.is_list() {
            return Err(item.error(Message::ListForRange));
        }
        let range = item.parse(|text| DraftRange::parse(text, self.scope(&[])))?;
        check_range(item, rules, start, &range)?;
        Ok(range)
    }

    fn rules(&self, fields: &Fields, piles: usize) -> Result<Rules> {
        let list = fields.required("moves", "[x + 1, x * 2]")?;
        let moves = list.each(|item| self.entry_of_moves(item, piles))?;
        if moves.len() > limits::MOVE_ENTRIES {
            return Err(list.error(Message::TooManyEntries { limit: limits::MOVE_ENTRIES }));
        }
        let counting = fields.optional("counting", |item| item.choice("counting"))?;
        let rules = Rules {
            piles,
            on_plane: self.on_plane,
            // This is found below, from the rest of the rules.
            has_unknown: false,
            moves,
            no_repeat: fields.optional("no_repeat", |item| item.choice("no_repeat"))?,
            end: self.end_or_win(fields.required("end", "a >= 100")?, piles)?,
            // `win: true` says the same as no `win`: the last mover always wins.
            win: fields
                .optional("win", |item| self.end_or_win(item, piles))?
                .filter(|win| win.when != Expr::Bool(true)),
            counting: counting.unwrap_or(Counting::Credited),
        };
        let has_unknown = rules.expressions().any(|rule| rule.mentions(Var::S));
        Ok(Rules { has_unknown, ..rules })
    }

    fn entry_of_moves(&self, item: Item, piles: usize) -> Result<Move> {
        let parse = |item: Item| item.parse(|text| parse_move(text, piles, self.params));
        if !item.is_map() {
            return parse(item);
        }
        // YAML reads `x : 2`, which was meant as a division, as a map with the key `x`.
        if item.pairs()?.any(|(key, _)| key.text().is_ok_and(|key| latinised(key) == "x")) {
            return Err(item.error(Message::ColonForDivision));
        }
        let fields = item.fields(MOVE_KEYS)?;
        let entry = parse(fields.required("do", "x * 2")?)?;
        let once = fields.optional("once", |item| item.one_of("once", &["true", "false"]))?;
        let text = self.own_text(&fields, entry.expressions())?;
        let by = fields.optional("by", |item| item.choice("by"))?;
        Ok(Move { once: once.unwrap_or(false), by, text, ..entry })
    }

    /// Reads `end` or `win`: a condition, alone or with the teacher's own text.
    fn end_or_win(&self, item: Item, piles: usize) -> Result<Test> {
        let vars = Scope::rule_vars(piles, self.params);
        let parse = |item: Item| item.parse(|text| Scope { vars: &vars, params: self.params }.condition(text));
        if !item.is_map() {
            return Ok(Test { when: parse(item)?, text: None });
        }
        let fields = item.fields(TEST_KEYS)?;
        let when = parse(fields.required("when", "a >= 100")?)?;
        Ok(Test { text: self.own_text(&fields, [&when])?, when })
    }

    /// The teacher's own text for a rule, if she gave one. It must have a `{name}` for each parameter of the rule, or
    /// it would describe another game than the one that is solved.
    fn own_text<'e>(&self, fields: &Fields, rule: impl IntoIterator<Item = &'e Expr>) -> Result<Option<String>> {
        let Some(item) = fields.get("text") else { return Ok(None) };
        let Some(text) = fields.text("text")? else { return Ok(None) };
        for expr in rule {
            for (index, name) in self.params.iter().enumerate() {
                if expr.contains(&|part| *part == Expr::Param(index)) && !text.contains(&format!("{{{name}}}")) {
                    return Err(item.error(Message::TextWithoutParameter { name: name.clone() }));
                }
            }
        }
        Ok(Some(text))
    }

    fn question(&self, item: Item, rules: &Rules, start: &[Expr], range: Option<&DraftRange>) -> Result<DraftQuestion> {
        let fields = item.fields(QUESTION_KEYS)?;
        let own_start = fields.optional("start", |item| match self.start(item)? {
            piles if piles.len() == rules.piles => Ok(piles),
            piles => Err(item.error(Message::StartOfOtherPiles { piles: rules.piles, found: piles.len() })),
        })?;
        let start = own_start.as_deref().unwrap_or(start);
        let own_range = fields.optional("range", |item| self.range(item, rules, start))?;
        // The problem's range is checked again, since the question may have a start of its own.
        if let Some(range) = own_range.as_ref().or(range) {
            check_range(item, rules, start, range)?;
        }
        let asks: Vec<Ask> = fields.required("ask", "min")?.each(|item| item.choice("ask"))?;
        let is_fixed = Starts::new(rules, start, None).is_fixed();
        check_suits_start(item, &fields, &asks, is_fixed)?;
        let order: Option<Order> = fields.optional("order", |item| item.choice("order"))?;
        let task = fields.required("task", "19")?.integer()?;
        let when = if is_fixed { Condition::Always } else { condition(fields.required("when", "petya_2")?, rules)? };
        Ok(DraftQuestion {
            task,
            when,
            asks,
            order: order.unwrap_or_default(),
            answer: fields.optional("answer", answer)?,
            start: own_start,
            range: own_range,
        })
    }
}

/// Checks a range that has no parameters. A range with parameters is checked later, for each candidate.
fn check_range(item: Item, rules: &Rules, piles: &[Expr], range: &DraftRange) -> Result<()> {
    if range.has_params() {
        return Ok(());
    }
    let range = range.instantiate(&[]).map_err(|error| item.blame(error))?;
    Starts::new(rules, piles, Some(range)).check().map_err(|error| item.blame(error))
}

/// Refuses a question that is put as if its start had an unknown when it is fixed, or the other way round.
fn check_suits_start(question: Item, fields: &Fields, asks: &[Ask], is_fixed: bool) -> Result<()> {
    if let Some(misfit) = asks.iter().find(|ask| ask.is_about_one_start() != is_fixed) {
        let ask = misfit.name().to_owned();
        let cause = if is_fixed { Message::AskNeedsUnknown { ask } } else { Message::AskNeedsOneStart { ask } };
        return Err(question.error(cause));
    }
    if is_fixed && let Some(key) = ["when", "order", "range"].into_iter().find(|key| fields.get(key).is_some()) {
        return Err(question.error(Message::NotForOneStart { key: key.to_owned() }));
    }
    Ok(())
}

/// Reads `when`. It refuses a win in 0 moves, except `vanya_0` under `counting: made`, where Petya's first move loses.
fn condition(item: Item, rules: &Rules) -> Result<Condition> {
    let is_impossible = |atom: &&Condition| match atom {
        Condition::WinsIn(player, 0) => *player == Player::Petya || rules.counting != Counting::Made,
        _ => false,
    };
    let when = item.parse(Condition::parse)?;
    match when.atoms().into_iter().find(is_impossible) {
        Some(atom) => Err(item.error(Message::VoidCondition { condition: atom.to_string() })),
        None => Ok(when),
    }
}

/// Reads `[23, 42]`, `24`, or `23 42` as a key is printed.
fn answer(item: Item) -> Result<Vec<i64>> {
    let numbers = item.each(|item| {
        let parsed: Result<Vec<i64>, _> = item.text()?.split_whitespace().map(str::parse).collect();
        parsed.map_err(|_| item.error(Message::BadAnswer))
    })?;
    Ok(numbers.concat())
}
