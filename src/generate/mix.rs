//! The recipes that a name, a level or a file stands for.

use super::catalogue::{built_in_names, built_in_text};
use super::likeness;
use super::recipe::Recipe;
use crate::format::{Definition, ProblemFile, to_yaml};
use crate::message::{Language, Message};
use crate::question::{Level, Question, Solved};
use crate::{Error, Result, limits};

/// Recipes that are drawn from in turn.
#[derive(Debug, Clone)]
pub struct Mix {
    pub name: String,
    pub description: Option<Description>,
    pub level: Option<Level>,
    pub recipes: Vec<Recipe>,
}

/// What a teacher is told about a mix. A built-in mix is described in each language, and her own mix in her words.
#[derive(Debug, Clone)]
pub enum Description {
    /// The description of the built-in recipe of this name.
    BuiltIn(String),
    Own(String),
}

impl Description {
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::BuiltIn(name) => language.look_up(&format!("recipe-{name}")).expect("every recipe is tested for one"),
            Self::Own(text) => text.clone(),
        }
    }
}

/// A description is written in English, as a [`Message`] is.
impl serde::Serialize for Description {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.text(Language::En))
    }
}

impl Mix {
    pub fn built_in(name: &str) -> Option<Mix> {
        let file = ProblemFile::new(name, built_in_text(name)?.to_owned());
        let mut mix = Mix::read(name, &file).expect("the built-in recipes are tested");
        mix.description = Some(Description::BuiltIn(name.to_owned()));
        for recipe in &mut mix.recipes {
            recipe.is_built_in = true;
        }
        Some(mix)
    }

    /// Every built-in recipe of this level, each once.
    pub fn of_level(level: Level) -> Mix {
        // A built-in mix may include the recipes of other names. They are left out here, and come under their own name.
        let own_recipes = |mix: Mix| mix.recipes.into_iter().filter(move |recipe| recipe.name == mix.name);
        let all = built_in_names().filter_map(Mix::built_in).flat_map(own_recipes);
        let recipes = all.filter(|recipe| recipe.level() == Some(level)).collect();
        Mix { name: level.name().to_owned(), description: None, level: Some(level), recipes }
    }

    pub fn is_all_of(&self, level: Level) -> bool {
        self.recipes.iter().all(|recipe| recipe.level() == Some(level))
    }

    /// One mix with the recipes of all these, interleaved: the first recipe of each mix, then the second of each, and
    /// so on.
    pub fn together(mixes: Vec<Mix>) -> Mix {
        let names: Vec<&str> = mixes.iter().map(|mix| mix.name.as_str()).collect();
        let name = names.join("+");
        let mut members: Vec<_> = mixes.into_iter().flat_map(|mix| mix.recipes.into_iter().enumerate()).collect();
        members.sort_by_key(|(place, _)| *place);
        Mix { name, description: None, level: None, recipes: members.into_iter().map(|(_, recipe)| recipe).collect() }
    }

    /// The recipes for more games like this problem: those of its built-in family that could give it, or if there are
    /// none, a recipe made by varying the problem's own numbers.
    pub fn like(problem: &Solved) -> Result<Mix> {
        let family = problem.about.family.as_deref().unwrap_or("own");
        if let Some(mut mix) = Mix::built_in(family) {
            mix.recipes.retain(|recipe| could_give(recipe, problem));
            if !mix.recipes.is_empty() {
                return Ok(mix);
            }
        }
        // `read` makes a problem with no parameters into a recipe that varies its numbers.
        Mix::read(family, &ProblemFile::new(family, to_yaml(problem)))
    }

    /// The recipes of a file. A plain problem in it becomes a recipe for games like it.
    pub fn read(name: &str, file: &ProblemFile) -> Result<Mix> {
        let refusal = |cause| Error::input(cause).in_file(file.name());
        if file.len() > limits::RECIPES {
            return Err(refusal(Message::TooManyRecipes { limit: limits::RECIPES }));
        }
        let mut mix = Mix { name: name.to_owned(), description: None, level: None, recipes: Vec::new() };
        let mut terms = 0;
        file.each_definition(|_, entry| {
            let count_before = mix.recipes.len();
            mix.add(entry)?;
            terms += mix.recipes[count_before..].iter().map(|recipe| recipe.draft.terms()).sum::<usize>();
            if terms > limits::TERMS {
                return Err(refusal(Message::TooManyTerms { limit: limits::TERMS }));
            }
            if mix.recipes.len() > limits::RECIPES {
                return Err(refusal(Message::TooManyRecipes { limit: limits::RECIPES }));
            }
            Ok(())
        })?;
        Ok(mix)
    }

    /// Adds the recipes of one document. The first description and the first level in a file are the mix's.
    fn add(&mut self, entry: Definition) -> Result<()> {
        let about = match &entry {
            Definition::Draft(draft) => &draft.about,
            Definition::Mix(about, _) => about,
        };
        if self.description.is_none() {
            self.description = about.description.clone().map(Description::Own);
        }
        self.level = self.level.or(about.level);
        let name = about.family.clone().unwrap_or_else(|| self.name.clone());
        match entry {
            Definition::Draft(draft) if draft.params.is_empty() => self.recipes.push(likeness::recipe(name, *draft)?),
            Definition::Draft(draft) => {
                self.recipes.push(Recipe { name, is_built_in: false, draft: *draft, model: None })
            }
            Definition::Mix(about, names) => {
                let mut members = Vec::new();
                for name in names {
                    let Some(member) = Mix::built_in(&name) else {
                        let error = Error::input(Message::UnknownRecipe { name: name.clone() });
                        return Err(error.at(about.origin.clone()).suggest(&name, built_in_names()));
                    };
                    members.push(member);
                }
                self.recipes.extend(Mix::together(members).recipes);
            }
        }
        Ok(())
    }

    /// Keeps only the recipes of this level, if one is given. It is an error if none is left.
    pub fn only_level(mut self, level: Option<Level>) -> Result<Mix> {
        let Some(level) = level else { return Ok(self) };
        self.recipes.retain(|recipe| recipe.level() == Some(level));
        if self.recipes.is_empty() {
            return Err(Error::unmet(Message::NoRecipeOfLevel { name: self.name, level: level.name().to_owned() }));
        }
        Ok(self)
    }
}

/// Whether the recipe has as many piles and moves as the problem, and asks all its questions.
fn could_give(recipe: &Recipe, problem: &Solved) -> bool {
    let draft = &recipe.draft;
    let is_asked = |question: &Question| {
        draft.questions.iter().any(|asked| asked.task == question.task && asked.when == question.when)
    };
    draft.rules.piles == problem.rules.piles
        && draft.rules.moves.len() == problem.rules.moves.len()
        && problem.questions.iter().all(is_asked)
}
