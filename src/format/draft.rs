//! A problem whose numbers may be parameters. With none, it is a plain problem.

use crate::cast::Cast;
use crate::message::Message;
use crate::question::{Ask, Condition, Metadata, Order, Problem, Question, Range};
use crate::rules::{Env, Expr, Rules, Scope};
use crate::{Error, Result};

/// A problem or a recipe as its file states it. Values for the parameters turn it into a [`Problem`].
#[derive(Debug, Clone)]
pub struct Draft {
    pub about: Metadata,
    pub cast: Cast,
    pub params: Vec<Param>,
    /// The conditions of `where`, which the values of the parameters must meet.
    pub constraints: Vec<Expr>,
    pub rules: Rules,
    pub start: Vec<Expr>,
    pub range: Option<DraftRange>,
    pub questions: Vec<DraftQuestion>,
}

/// A number that a recipe leaves open, and the values that it may take.
#[derive(Debug, Clone)]
pub struct Param {
    pub name: String,
    pub values: ParamValues,
}

#[derive(Debug, Clone)]
pub enum ParamValues {
    Range { first: i64, last: i64 },
    List(Vec<i64>),
}

/// A [`Range`] whose ends may depend on the parameters.
#[derive(Debug, Clone)]
pub struct DraftRange {
    pub first: Expr,
    pub last: Option<Expr>,
}

/// A [`Question`] whose numbers may depend on the parameters, and whose `ask` may be yet to choose.
#[derive(Debug, Clone)]
pub struct DraftQuestion {
    pub task: u32,
    pub when: Condition,
    /// There is at least one. For each candidate, a recipe takes the first that gives a sound question.
    pub asks: Vec<Ask>,
    pub order: Order,
    pub start: Option<Vec<Expr>>,
    pub range: Option<DraftRange>,
    pub answer: Option<Vec<i64>>,
}

/// How many combinations of values the parameters have.
pub fn candidate_count(params: &[Param]) -> u64 {
    params.iter().fold(1, |all, param| all.saturating_mul(param.values.len()))
}

impl ParamValues {
    pub fn len(&self) -> u64 {
        match self {
            Self::Range { first, last } => last.abs_diff(*first).saturating_add(1),
            Self::List(values) => values.len() as u64,
        }
    }

    pub fn nth(&self, index: u64) -> i64 {
        match self {
            Self::Range { first, .. } => first + index as i64,
            Self::List(values) => values[index as usize],
        }
    }
}

/// The value of an expression that has no variables, for these `values` of the parameters.
fn number(expr: &Expr, values: &[i64]) -> Result<i64> {
    let no_variables = Env::default();
    expr.with_params(values).eval(&no_variables).map_err(|fault| {
        Error::input(Message::NumberFails { fault: fault.message(), text: expr.with_params(values).to_string() })
    })
}

impl DraftRange {
    pub(super) fn parse(text: &str, scope: Scope) -> Result<Self> {
        let (first, last) = scope.range(text)?;
        Ok(Self { first, last })
    }

    pub(super) fn has_params(&self) -> bool {
        let has_params = |end: &Expr| end.contains(&|part| matches!(part, Expr::Param(_)));
        has_params(&self.first) || self.last.as_ref().is_some_and(has_params)
    }

    /// The range for these values of the parameters.
    pub(super) fn instantiate(&self, values: &[i64]) -> Result<Range> {
        let first = number(&self.first, values)?;
        let last = self.last.as_ref().map(|last| number(last, values)).transpose()?;
        Ok(Range { first, last })
    }
}

impl Param {
    /// The parameter's share of [`Draft::terms`].
    fn terms(&self) -> usize {
        const PER_PARAM: usize = 3;
        const VALUES_IN_TERM: usize = 4;
        match &self.values {
            ParamValues::Range { .. } => PER_PARAM,
            ParamValues::List(values) => PER_PARAM + values.len() / VALUES_IN_TERM,
        }
    }
}

impl Draft {
    /// The draft's size in memory, as [`limits::TERMS`](crate::limits::TERMS) counts it: the unit is one term of an
    /// expression. Its other parts are counted as so many terms.
    pub fn terms(&self) -> usize {
        const PER_DRAFT: usize = 32;
        const PER_QUESTION: usize = 8;
        let starts = self.questions.iter().filter_map(|question| question.start.as_ref());
        let expressions: usize = starts.chain([&self.start, &self.constraints]).flatten().map(Expr::terms).sum();
        let params: usize = self.params.iter().map(Param::terms).sum();
        PER_DRAFT + self.rules.terms() + PER_QUESTION * self.questions.len() + expressions + params
    }

    /// Whether these values of the parameters satisfy `where`.
    pub fn admits(&self, values: &[i64]) -> Result<bool> {
        for constraint in &self.constraints {
            // A condition that fails has the value 0.
            if number(constraint, values)? == 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The problem for these values of the parameters, with no metadata, and with each question's first `ask`.
    pub fn instantiate(&self, values: &[i64]) -> Result<Problem> {
        let piles = |piles: &Vec<Expr>| piles.iter().map(|pile| pile.with_params(values)).collect();
        let range_of = |range: &Option<DraftRange>| range.as_ref().map(|range| range.instantiate(values)).transpose();
        let rules = self.instantiate_rules(values);
        let mut questions = Vec::with_capacity(self.questions.len());
        for question in &self.questions {
            questions.push(Question {
                task: question.task,
                when: question.when.clone(),
                ask: question.asks[0],
                order: question.order,
                start: question.start.as_ref().map(piles),
                range: range_of(&question.range)?,
                answer: if self.params.is_empty() { question.answer.clone() } else { None },
            });
        }
        Ok(Problem {
            about: Metadata::default(),
            cast: self.cast.clone(),
            rules,
            start: piles(&self.start),
            range: range_of(&self.range)?,
            questions,
        })
    }

    fn instantiate_rules(&self, values: &[i64]) -> Rules {
        let mut rules = self.rules.map(|expr| expr.with_params(values));
        for entry in &mut rules.moves {
            self.fill_in(&mut entry.text, values);
        }
        self.fill_in(&mut rules.end.text, values);
        if let Some(win) = &mut rules.win {
            self.fill_in(&mut win.text, values);
        }
        rules
    }

    /// Puts each parameter's value in the place of its `{name}` in the teacher's own text for a rule.
    fn fill_in(&self, text: &mut Option<String>, values: &[i64]) {
        let Some(text) = text else { return };
        for (param, value) in self.params.iter().zip(values) {
            *text = text.replace(&format!("{{{}}}", param.name), &value.to_string());
        }
    }

    /// The plain problem with its metadata. Fails if the draft is a recipe.
    pub fn into_problem(self) -> Result<Problem> {
        let origin = self.about.origin.clone();
        if !self.params.is_empty() || self.questions.iter().any(|question| question.asks.len() > 1) {
            return Err(Error::input(Message::RecipeForProblem).at(origin));
        }
        let problem = self.instantiate(&[]).map_err(|error| error.at(origin))?;
        Ok(Problem { about: self.about, ..problem })
    }
}
