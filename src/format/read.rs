//! One YAML document as a problem, a recipe or a mix.

use super::draft::{self, Draft, DraftQuestion, DraftRange, Param, Values};
use super::fields::{Fields, Item};
use super::{VERSION, yaml::Document};
use crate::question::{Ask, Condition, Labels, Level, Player, Problem, Range, Starts};
use crate::rules::{Counting, Expr, Move, NoRepeat, Rules, Scope, Test, Var, latinised, parse_move};
use crate::{Error, Result, limits};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "version", "id", "source", "family", "description", "level", "variant", "pupil",
    "params", "where", "start", "range", "moves", "no_repeat", "end", "win", "counting", "questions",
];
const MIX_KEYS: &[&str] = &["version", "family", "description", "level", "mix"];
const NUMBERS: Scope = Scope { vars: &[], params: &[] };

#[derive(Debug)]
pub enum Entry {
    Draft(Box<Draft>),
    /// Built-in recipes, by name.
    Mix(Box<Labels>, Vec<String>),
}

impl Entry {
    pub fn into_problem(self) -> Result<Problem> {
        match self {
            Entry::Draft(draft) => draft.into_problem(),
            Entry::Mix(labels, _) => Err(Error::new("this is a mix of recipes, not a problem")
                .at(labels.origin.unwrap_or_default())
                .hint("`kamni generate FILE` makes problems from it")),
        }
    }
}

pub fn entry(document: &Document) -> Result<Entry> {
    let root = Item::root(document);
    let value_of = |name| {
        Ok::<_, Error>(root.pairs()?.find(|(key, _)| key.text().is_ok_and(|key| key == name)).map(|pair| pair.1))
    };
    // Checked first, since a newer file may well have keys that are unknown here.
    if let Some(version) = value_of("version")? {
        check_version(version)?;
    }
    if let Some(names) = value_of("mix")? {
        let labels = labels(&root.fields(MIX_KEYS)?, document)?;
        return Ok(Entry::Mix(Box::new(labels), names.each(|name| Ok(name.text()?.to_owned()))?));
    }
    let fields = root.fields(KEYS)?;
    let params = fields.optional("params", params)?.unwrap_or_default();
    let names: Vec<String> = params.iter().map(|param| param.name.clone()).collect();
    let reader = Reader { params: &names };
    let start = reader.start(fields.required("start", "[7, S]")?)?;
    let range = fields.optional("range", |item| reader.range(item, &start))?;
    let rules = reader.rules(&fields, start.len())?;
    let list = fields.required("questions", "[{ task: 19, when: vanya_1, ask: min }]")?;
    let questions = list.each(|item| reader.question(item, &rules, &start, range.as_ref()))?;
    if questions.len() > limits::QUESTIONS {
        return Err(list.error(format!("there are more than the limit of {} questions", limits::QUESTIONS)));
    }
    let constraints =
        fields.optional("where", |list| list.each(|item| item.parse(|text| reader.scope(&[]).condition(text))))?;
    let (labels, constraints) = (labels(&fields, document)?, constraints.unwrap_or_default());
    Ok(Entry::Draft(Box::new(Draft { labels, params, constraints, rules, start, range, questions })))
}

fn check_version(item: Item) -> Result<()> {
    match item.text()? {
        text if text.parse().is_ok_and(|version: i64| (1..=VERSION).contains(&version)) => Ok(()),
        text if text.parse().is_ok_and(|version: f64| version > VERSION as f64) => Err(item
            .error(format!("this is format version {text}, from a newer kamni; this one reads up to version {VERSION}"))
            .hint("update kamni")),
        text => Err(item.error(format!("unknown format version `{text}`")).hint(format!("write `version: {VERSION}`"))),
    }
}

fn labels(fields: &Fields, document: &Document) -> Result<Labels> {
    Ok(Labels {
        id: fields.text("id")?,
        source: fields.text("source")?,
        family: fields.text("family")?,
        description: fields.text("description")?,
        level: fields.optional("level", |item| item.choice("level", &Level::NAMES))?,
        variant: fields.optional("variant", Item::integer)?,
        pupil: fields.text("pupil")?,
        origin: Some(document.origin()),
    })
}

fn params(item: Item) -> Result<Vec<Param>> {
    const RESERVED: [&str; 14] =
        ["a", "b", "c", "x", "y", "and", "or", "not", "if", "for", "in", "pass", "true", "false"];
    let mut params: Vec<Param> = Vec::new();
    let mut candidates = 1_u64;
    for (key, value) in item.pairs()? {
        let name = key.text()?.to_owned();
        let is_word = name.chars().all(|c| c.is_alphanumeric() || c == '_') && name.starts_with(char::is_alphabetic);
        if !is_word || RESERVED.contains(&latinised(&name).as_str()) || name == "S" || name == "K" {
            let hint = "use a word such as `add` or `goal`; a list of values needs [ ]";
            return Err(key.error(format!("`{name}` can't name a parameter")).hint(hint));
        }
        if params.iter().any(|param| param.name == name) {
            return Err(key.error(format!("the parameter `{name}` is given twice")).hint("keep one of the two"));
        }
        let values = values(value)?;
        candidates = candidates.saturating_mul(values.len());
        if candidates > limits::CANDIDATES {
            return Err(key.error(format!("the recipe is over the limit of {} candidates", limits::CANDIDATES)));
        }
        params.push(Param { name, values });
    }
    Ok(params)
}

fn values(item: Item) -> Result<Values> {
    if item.is_list() || item.text()?.parse::<i64>().is_ok() {
        let numbers = item.each(|item| {
            item.parse(|text| match NUMBERS.number(text)? {
                Expr::Int(value) => Ok(value),
                _ => {
                    Err(Error::new(format!("`{text}` is not a number")).hint("write a range without [ ]: `add: 1..5`"))
                }
            })
        });
        return numbers.map(Values::List);
    }
    item.parse(|text| match draft::range(&NUMBERS.range(text)?, &[])? {
        Range { first, last: Some(last) } if -limits::NUMBER <= first && first <= last && last <= limits::NUMBER => {
            Ok(Values::Range { first, last })
        }
        _ => {
            Err(Error::new(format!("the range `{text}` is empty, endless or too large")).hint("write it as `50..250`"))
        }
    })
}

struct Reader<'a> {
    params: &'a [String],
}

impl<'a> Reader<'a> {
    fn scope(&self, vars: &'a [Var]) -> Scope<'a> {
        Scope { vars, params: self.params }
    }

    fn start(&self, item: Item) -> Result<Vec<Expr>> {
        let piles = item.each(|pile| pile.parse(|text| self.scope(&[Var::S, Var::K]).number(text)))?;
        if piles.len() > 3 {
            return Err(item.error(format!("a game has one to three piles, not {}", piles.len())));
        }
        if !piles.iter().any(|pile| pile.mentions(Var::S)) {
            return Err(item.error("the start has no S").hint("write `[S]`, `[7, S]` or `[K, S]`"));
        }
        if piles.iter().any(|pile| matches!(pile, Expr::Int(..0))) {
            return Err(item.error("a pile can't be negative"));
        }
        Ok(piles)
    }

    fn range(&self, item: Item, start: &[Expr]) -> Result<DraftRange> {
        if item.is_list() {
            return Err(item.error("a range is not a list").hint("write `1..92`, or `20..` for no upper end"));
        }
        let ends = item.parse(|text| self.scope(&[]).range(text))?;
        self.check_range(item, start, Some(&ends))?;
        Ok(ends)
    }

    fn check_range(&self, item: Item, piles: &[Expr], ends: Option<&DraftRange>) -> Result<()> {
        let is_fixed = |end: &Expr| !end.contains(&|part| matches!(part, Expr::Param(_)));
        let Some(ends) = ends.filter(|(first, last)| is_fixed(first) && last.iter().all(is_fixed)) else {
            return Ok(());
        };
        draft::range(ends, &[])
            .and_then(|range| Starts { piles, range: Some(range) }.check())
            .map_err(|error| item.blame(error))
    }

    fn rules(&self, fields: &Fields, piles: usize) -> Result<Rules> {
        let list = fields.required("moves", "[x + 1, x * 2]")?;
        let moves = list.each(|item| self.entry_of_moves(item, piles))?;
        if moves.len() > limits::MOVE_ENTRIES {
            return Err(
                list.error(format!("there are more than the limit of {} entries in `moves`", limits::MOVE_ENTRIES))
            );
        }
        let counting = fields.optional("counting", |item| item.choice("counting", &Counting::NAMES))?;
        Ok(Rules {
            piles,
            moves,
            no_repeat: fields.optional("no_repeat", |item| item.choice("no_repeat", &NoRepeat::NAMES))?,
            end: self.test(fields.required("end", "a >= 100")?, piles)?,
            win: fields.optional("win", |item| self.test(item, piles))?.filter(|win| win.when != Expr::Bool(true)),
            counting: counting.unwrap_or(Counting::Credited),
        })
    }

    fn entry_of_moves(&self, item: Item, piles: usize) -> Result<Move> {
        let parse = |item: Item| item.parse(|text| parse_move(text, piles, self.params));
        if !item.is_map() {
            return parse(item);
        }
        if item.pairs()?.any(|(key, _)| key.text().is_ok_and(|key| latinised(key) == "x")) {
            return Err(item
                .error("`:` doesn't divide")
                .hint("write `x // 2` to round down or `ceil(x / 2)` to round up"));
        }
        let fields = item.fields(&["do", "once", "text"])?;
        let entry = parse(fields.required("do", "x * 2")?)?;
        let once = fields.optional("once", |item| item.choice("value", &[("true", true), ("false", false)]))?;
        let text = self.wording(&fields, entry.expressions())?;
        Ok(Move { once: once.unwrap_or(false), text, ..entry })
    }

    fn test(&self, item: Item, piles: usize) -> Result<Test> {
        let parse = |item: Item| item.parse(|text| self.scope(&Var::PILES[..piles]).condition(text));
        if !item.is_map() {
            return Ok(Test { when: parse(item)?, text: None });
        }
        let fields = item.fields(&["when", "text"])?;
        let when = parse(fields.required("when", "a >= 100")?)?;
        Ok(Test { text: self.wording(&fields, [&when])?, when })
    }

    /// A text that left a parameter out would describe some other game than the one solved.
    fn wording<'e>(&self, fields: &Fields, rule: impl IntoIterator<Item = &'e Expr>) -> Result<Option<String>> {
        let Some((text, item)) = fields.text("text")?.zip(fields.get("text")) else { return Ok(None) };
        for expr in rule {
            for (index, name) in self.params.iter().enumerate() {
                if expr.contains(&|part| *part == Expr::Param(index)) && !text.contains(&format!("{{{name}}}")) {
                    let error = item.error(format!("the rule varies with `{name}`, but its text doesn't"));
                    return Err(
                        error.hint(format!("write {{{name}}} where the number goes, and put the text in quotes"))
                    );
                }
            }
        }
        Ok(Some(text))
    }

    fn question(&self, item: Item, rules: &Rules, start: &[Expr], range: Option<&DraftRange>) -> Result<DraftQuestion> {
        let fields = item.fields(&["task", "when", "ask", "start", "range", "answer"])?;
        let own_start = fields.optional("start", |item| match self.start(item)? {
            piles if piles.len() == rules.piles => Ok(piles),
            piles => {
                Err(item.error(format!("the game has {} pile(s), but this start has {}", rules.piles, piles.len())))
            }
        })?;
        let start = own_start.as_deref().unwrap_or(start);
        let own_range = fields.optional("range", |item| self.range(item, start))?;
        self.check_range(item, start, own_range.as_ref().or(range))?;
        let when = fields.required("when", "petya_2")?.parse(|text| {
            let when = Condition::parse(text)?;
            let is_void = |atom: &&Condition| match atom {
                Condition::WinsIn(player, 0) => *player == Player::Petya || rules.counting != Counting::Made,
                _ => false,
            };
            match when.atoms().into_iter().find(is_void) {
                Some(atom) => Err(Error::new(format!("`{atom}` can't hold"))
                    .hint("only Vanya wins in 0 moves, under `counting: made`")),
                None => Ok(when),
            }
        })?;
        Ok(DraftQuestion {
            task: fields.required("task", "19")?.integer()?,
            when,
            asks: fields.required("ask", "min")?.each(|item| item.choice("ask", &Ask::NAMES))?,
            answer: fields.optional("answer", answer)?,
            start: own_start,
            range: own_range,
        })
    }
}

/// `[23, 42]`, `24`, or `23 42` as a key is printed.
fn answer(item: Item) -> Result<Vec<i64>> {
    let numbers = item.each(|item| {
        let parsed: Result<Vec<i64>, _> = item.text()?.split_whitespace().map(str::parse).collect();
        parsed.map_err(|_| item.error("an answer is a list of whole numbers").hint("write `answer: [23, 42]`"))
    })?;
    Ok(numbers.concat())
}
