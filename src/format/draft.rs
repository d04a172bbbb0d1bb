//! A problem whose numbers may be parameters. With none, it is a plain problem.

use crate::cast::Cast;
use crate::message::Message;
use crate::question::{Ask, Condition, Metadata, Order, Problem, Question, Range};
use crate::rules::{Expr, Rules};
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Draft {
    pub about: Metadata,
    pub cast: Cast,
    pub params: Vec<Param>,
    /// `where`.
    pub constraints: Vec<Expr>,
    pub rules: Rules,
    pub start: Vec<Expr>,
    pub range: Option<DraftRange>,
    pub questions: Vec<DraftQuestion>,
}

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

pub type DraftRange = (Expr, Option<Expr>);

#[derive(Debug, Clone)]
pub struct DraftQuestion {
    pub task: u32,
    pub when: Condition,
    /// Never empty. A recipe takes the first that is well-posed.
    pub asks: Vec<Ask>,
    pub order: Order,
    pub start: Option<Vec<Expr>>,
    pub range: Option<DraftRange>,
    pub answer: Option<Vec<i64>>,
}

/// How many choices of values the parameters have between them.
pub fn candidates(params: &[Param]) -> u64 {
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

/// The value of an expression that has no variables.
pub fn number(expr: &Expr, values: &[i64]) -> Result<i64> {
    expr.with_params(values).eval(&[0; 8]).map_err(|fault| {
        Error::input(Message::NumberFails { fault: fault.message(), text: expr.with_params(values).to_string() })
    })
}

pub fn range(ends: &DraftRange, values: &[i64]) -> Result<Range> {
    Ok(Range { first: number(&ends.0, values)?, last: ends.1.as_ref().map(|last| number(last, values)).transpose()? })
}

impl Draft {
    /// Its size, as [`limits::TERMS`](crate::limits::TERMS) counts it.
    pub fn terms(&self) -> usize {
        let starts = self.questions.iter().filter_map(|question| question.start.as_ref());
        let expressions = starts.chain([&self.start, &self.constraints]).flatten().map(Expr::terms);
        let list = |param: &Param| if let ParamValues::List(values) = &param.values { values.len() / 4 } else { 0 };
        let params = self.params.iter().map(|param| 3 + list(param));
        32 + self.rules.terms() + 8 * self.questions.len() + expressions.chain(params).sum::<usize>()
    }

    /// Whether these values of the parameters satisfy `where`.
    pub fn admits(&self, values: &[i64]) -> Result<bool> {
        self.constraints.iter().try_fold(true, |all, constraint| Ok(all && number(constraint, values)? != 0))
    }

    /// The unlabelled problem for these values of the parameters, with each question's first `ask`.
    pub fn instantiate(&self, values: &[i64]) -> Result<Problem> {
        let piles = |piles: &Vec<Expr>| piles.iter().map(|pile| pile.with_params(values)).collect();
        let range_of = |ends: &Option<DraftRange>| ends.as_ref().map(|ends| range(ends, values)).transpose();
        let mut rules = self.rules.map(|expr| expr.with_params(values));
        let tests = std::iter::once(&mut rules.end).chain(&mut rules.win).map(|test| &mut test.text);
        for text in rules.moves.iter_mut().map(|entry| &mut entry.text).chain(tests).flatten() {
            for (param, value) in self.params.iter().zip(values) {
                *text = text.replace(&format!("{{{}}}", param.name), &value.to_string());
            }
        }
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

    pub fn into_problem(self) -> Result<Problem> {
        let origin = self.about.origin.clone();
        if !self.params.is_empty() || self.questions.iter().any(|question| question.asks.len() > 1) {
            return Err(Error::input(Message::RecipeForProblem).at(origin));
        }
        let problem = self.instantiate(&[]).map_err(|error| error.at(origin))?;
        Ok(Problem { about: self.about, ..problem })
    }
}
