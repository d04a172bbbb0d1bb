//! Where games come from: the recipes of a mix or the problems of a bank, whole or in part.

use std::sync::Arc;

use super::mix::Mix;
use super::order::Order;
use super::recipe::Recipe;
use super::stream::{Examined, Sound, Stream};
use super::tally::Rejection;
use crate::Result;
use crate::question::Solved;

/// The candidates of one recipe or bank, by their index.
#[derive(Clone)]
pub(super) struct Vein<'a> {
    pub len: u64,
    examine: Arc<dyn Fn(u64) -> Examined + Send + Sync + 'a>,
}

#[derive(Clone)]
pub struct Source<'a> {
    pub name: String,
    /// They are drawn from in turn.
    pub(super) veins: Vec<Vein<'a>>,
}

impl<'a> Vein<'a> {
    /// Each `stream` of one seed has an order of its own.
    pub fn stream(&self, seed: u64, stream: u64) -> Stream<'a> {
        let examine = self.examine.clone();
        Stream::new(Order::new(self.len, seed, stream), move |index| examine(index))
    }
}

impl<'a> Source<'a> {
    /// Each game gets the `label` as its `source`.
    pub fn of_mix(mix: Mix, label: &str) -> Self {
        let label = Arc::<str>::from(label);
        let vein = |recipe: Recipe| {
            let label = label.clone();
            Vein { len: recipe.candidates(), examine: Arc::new(move |index| recipe.examine(index, &label)) }
        };
        Self { name: mix.name, veins: mix.recipes.into_iter().map(vein).collect() }
    }

    /// `count` problems, which `problem` gives by their index.
    pub fn of_problems(name: &str, count: usize, problem: impl Fn(usize) -> Result<Solved> + Send + Sync + 'a) -> Self {
        let examine =
            move |index| Examined { outcome: problem(index as usize).map(Sound::new).map_err(Into::into), work: 0 };
        Self { name: name.to_owned(), veins: vec![Vein { len: count as u64, examine: Arc::new(examine) }] }
    }

    /// Other games of the problem's kind.
    pub fn like(problem: &Solved) -> Result<Self> {
        let mix = Mix::like(problem)?;
        let label = format!("kamni, {}", mix.name);
        Ok(Self::of_mix(mix, &label))
    }

    pub fn only(self, is_wanted: impl Fn(&Solved) -> bool + Clone + Send + Sync + 'a) -> Self {
        let narrow = |Vein { len, examine }: Vein<'a>| {
            let is_wanted = is_wanted.clone();
            let examine = move |index| match examine(index) {
                Examined { outcome: Ok(sound), work } if !is_wanted(&sound.problem) => {
                    Examined { outcome: Err(Rejection::Unlike.into()), work }
                }
                examined => examined,
            };
            Vein { len, examine: Arc::new(examine) }
        };
        Self { veins: self.veins.into_iter().map(narrow).collect(), ..self }
    }
}
