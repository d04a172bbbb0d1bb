//! The filters and functions that give a game its own names, noun and scene.

use std::io::Write;

use serde::{Deserialize, Serialize};
use tera::{Kwargs, State, Tera, TeraResult};

use crate::cast::{Case, Cast};
use crate::question::Problem;
use crate::render::markup;
use crate::wording::Scene;

/// Who plays a game, and with what. A Tera component sees no context, so a game that isn't the usual one gets
/// an engine of its own, whose filters know the stage.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    cast: Cast,
    scene: Scene,
}

/// Escapes a value, and gives a number or a list of numbers true minus signs.
fn escape_signed(text: &str, out: &mut dyn Write) -> std::io::Result<()> {
    let is_numbers = text.split(' ').all(|word| word.parse::<i64>().is_ok());
    if is_numbers { markup::escape(&text.replace('-', "−"), out) } else { markup::escape(text, out) }
}

/// The grammatical case that a filter is asked for.
fn case_in(options: &Kwargs) -> TeraResult<Case> {
    match options.get::<&str>("case")? {
        Some(name) => name.parse().map_err(tera::Error::message),
        None => Ok(Case::Nominative),
    }
}

impl Stage {
    /// The name that the stage has in a context.
    pub const KEY: &str = "stage";

    /// `None` for Петя, Ваня and their stones.
    pub fn of(problem: &Problem) -> Option<Self> {
        let stage = Self { cast: problem.cast.clone(), scene: Scene::of(problem) };
        if stage == Self::default() { None } else { Some(stage) }
    }

    /// Gives the engine the filters and functions of this stage, in place of any that it had.
    pub fn register(self, tera: &mut Tera) {
        let Self { cast, scene } = self;
        // Only on the plane may a position have negative numbers.
        tera.set_escape_fn(if scene == Scene::Plane { escape_signed } else { markup::escape });
        tera.register_function("scene", move |_: Kwargs, _: &State| -> TeraResult<String> {
            Ok(<&str>::from(scene).to_owned())
        });
        let has_usual_players = cast.players.is_none();
        let has_stones = cast.noun() == Cast::default().noun();
        tera.register_function("has_usual_players", move |_: Kwargs, _: &State| -> TeraResult<bool> {
            Ok(has_usual_players)
        });
        tera.register_function("has_stones", move |_: Kwargs, _: &State| -> TeraResult<bool> { Ok(has_stones) });
        let noun = cast.noun().clone();
        tera.register_filter("numeral", move |n: i64, options: Kwargs, _: &State| -> TeraResult<String> {
            Ok(noun.numeral(n, case_in(&options)?))
        });
        let noun = cast.noun().clone();
        tera.register_filter("noun", move |n: i64, options: Kwargs, _: &State| -> TeraResult<String> {
            Ok(noun.after(n, case_in(&options)?))
        });
        // `"Пети" | cast` gives the same case of this game's first player. A form of «камень» is replaced likewise.
        tera.register_filter("cast", move |usual: &str, _: Kwargs, _: &State| -> TeraResult<String> {
            cast.replacement(usual).ok_or_else(|| tera::Error::message(format!("Unknown word `{usual}` for `cast`")))
        });
    }
}
