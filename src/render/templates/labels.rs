//! The short texts of `labels.yaml`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use crate::cast::Cast;
use crate::explain::Group;
use crate::question::{Key, KeyForm, Player, Slot, Task};
use crate::render::look::Notation;
use crate::rules::Joined;
use crate::{Result, format};

/// The words that the code itself prints, such as the titles of columns, by their names in `labels.yaml`.
#[derive(Debug, Clone, serde::Serialize)]
pub struct Labels(BTreeMap<String, String>);

impl Labels {
    /// A teacher's file needs only the labels that it changes.
    pub(super) fn read(built_in: &str, edited: Option<&str>) -> Result<Self> {
        let mut labels = format::parse_labels("labels.yaml", built_in)?;
        if let Some(text) = edited {
            labels.extend(format::parse_labels("labels.yaml", text)?);
        }
        Ok(Self(labels))
    }

    /// With the players' notation, the groups take the letters of Петя and Ваня in place of those of a win and a loss.
    pub(super) fn in_notation(mut self, notation: Notation) -> Self {
        if notation == Notation::Players {
            for (group, player) in [("group_win", "group_petya"), ("group_loss", "group_vanya")] {
                self.0.insert(group.to_owned(), self.get(player).to_owned());
            }
        }
        self
    }

    /// The labels with the players' own names, if the game gives them any.
    pub fn with_cast(&self, cast: &Cast) -> Cow<'_, Self> {
        let mut labels = Cow::Borrowed(self);
        if cast.players.is_some() {
            for player in Player::BOTH {
                labels.to_mut().0.insert(player.to_string(), cast.name(player).to_owned());
            }
        }
        labels
    }

    /// An answer key that needs words: the winner's name, or a choice such as any two of some values.
    /// `None` for a key that is only its numbers.
    pub fn key_in_words(&self, key: Key) -> Option<String> {
        if key.numbers.is_empty() {
            return None;
        }
        match key.form {
            KeyForm::Winner => Some(key.name_of(key.numbers).unwrap_or(self.get("draw")).to_owned()),
            KeyForm::Choice { count, .. } if count < key.numbers.len() => {
                let values = Joined(key.numbers, ", ");
                Some(self.fill(["any_one", "any_two", "any_three"][count - 1], &[("values", &values)]))
            }
            _ => None,
        }
    }

    /// An answer key as it is printed.
    pub fn key(&self, key: Key) -> String {
        self.key_in_words(key).unwrap_or_else(|| Joined(key.numbers, " ").to_string())
    }

    /// The label of this name, which the built-in `labels.yaml` must have.
    pub fn get(&self, name: &str) -> &str {
        &self.0[name]
    }

    /// The labels whose names begin in one of these ways.
    pub fn starting_with(&self, starts: &[&str]) -> Self {
        let wanted = self.0.iter().filter(|(name, _)| starts.iter().any(|start| name.starts_with(start)));
        Self(wanted.map(|(name, text)| (name.clone(), text.clone())).collect())
    }

    /// The label with each `{name}` filled in.
    pub fn fill(&self, label: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut text = self.get(label).to_owned();
        for (name, value) in values {
            text = text.replace(&format!("{{{name}}}"), &value.to_string());
        }
        text
    }

    /// The title of a column of points.
    pub fn task(&self, task: Task) -> String {
        self.in_game(task, self.fill("task", &[("task", &task.number)]))
    }

    /// The title of a column of answers. It names the part only if the task has several parts among `all` the slots.
    pub fn slot(&self, slot: &Slot, all: &[Slot]) -> String {
        let has_parts = all.iter().any(|other| other.task == slot.task && other.part > 0);
        if !has_parts {
            return self.task(slot.task);
        }
        self.in_game(slot.task, self.fill("task_part", &[("task", &slot.task.number), ("part", &(slot.part + 1))]))
    }

    /// The title with the number of its game, in a variant that has several games.
    fn in_game(&self, task: Task, title: String) -> String {
        match task.game {
            Some(game) => self.fill("task_in_game", &[("game", &game), ("task", &title)]),
            None => title,
        }
    }

    pub fn player(&self, player: Player) -> &str {
        self.get(if player == Player::Petya { "petya" } else { "vanya" })
    }

    /// A group's name, such as «В2» or «П1». A win or a loss with no count of moves is «В+» or «П+».
    pub fn group(&self, group: Group) -> String {
        let with_moves = |label, moves: Option<u32>| match moves {
            Some(moves) => format!("{}{moves}", self.get(label)),
            None => format!("{}{}", self.get(label), self.get("group_deep")),
        };
        match group {
            Group::Win { moves } => with_moves("group_win", moves),
            Group::Loss { moves } => with_moves("group_loss", moves),
            Group::Draw => self.get("group_draw").to_owned(),
            Group::Later => self.get("group_later").to_owned(),
            Group::Over => self.get("group_over").to_owned(),
        }
    }
}
