//! Tells whose a code is and which sheet it answers, or that it is of another work.

use crate::classroom::class::{Class, Identity, Stray};
use crate::classroom::code::{Code, Content};
use crate::classroom::markbook::Markbook;
use crate::classroom::names::Name;
use crate::classroom::practice::{Exercise, Practice};
use crate::classroom::response::{Answer, Origin, Response};
use crate::classroom::row_choice::RowChoice;
use crate::message::Message;
use crate::question::{Paper, Slot, Tag, Variant};

/// What a code of this run comes to.
pub enum Taken {
    Test(Box<Response>),
    Practice { key: String, pupil: String, practice: Practice },
}

/// Who has made a code.
#[derive(Clone, Copy)]
enum Signer {
    /// The pupil at this seat, who picked their name from the list.
    Listed(usize),
    /// Somebody who typed their name.
    Typed,
}

/// Turns codes into responses and reports, by what is known of the run.
pub struct Taker<'a> {
    pub class: &'a Class<'a>,
    pub marks: &'a Markbook,
    /// The index of the codes' table among the readings.
    pub table: usize,
}

/// The index of a slot's answer among a code's entries, which go through the games and their questions in order.
fn entry_index(slot: Slot, paper: Paper) -> Option<usize> {
    let (game, question) = slot.question_in(paper)?;
    let before = paper.games().iter().take_while(|other| other.about.game != game.about.game);
    Some(before.map(|other| other.questions.len()).sum::<usize>() + question)
}

impl Taker<'_> {
    /// `choice` is what the teacher has said of the code's `row`. If the run has this code already, `stored` is the key
    /// of the work that holds it.
    pub fn take(
        &self,
        code: &Code,
        row: usize,
        choice: Option<&RowChoice>,
        stored: Option<&str>,
    ) -> Result<Taken, Message> {
        let taken = if code.content.is_practice {
            self.take_practice(code, choice)
        } else {
            self.take_test(code, row, choice, stored)
        };
        taken.ok_or(Message::CodeOfOtherWork)
    }

    /// Who has made a code that is about these `games`. `None` says that the tag fits nobody, or several pupils.
    /// A code with a typed name has the games' tag, and a listed pupil's has that plus the tag of their id.
    fn signer(&self, content: &Content, games: Tag) -> Option<Signer> {
        if !content.name.is_empty() {
            return (content.tag == games).then_some(Signer::Typed);
        }
        let has_signed = |seat: &&usize| {
            self.class.papers[**seat].pupil_id().is_some_and(|id| games + Tag::of_pupil(id) == content.tag)
        };
        let mut signers = self.class.holders(content.variant?).iter().filter(has_signed);
        match (signers.next(), signers.next()) {
            (Some(seat), None) => Some(Signer::Listed(*seat)),
            _ => None,
        }
    }

    /// Reads the code of a test. `None` if it doesn't fit this run.
    fn take_test(&self, code: &Code, row: usize, choice: Option<&RowChoice>, stored: Option<&str>) -> Option<Taken> {
        let content = &code.content;
        let paper = self.class.papers[self.class.sheet_numbered(content.variant?)?];
        let signer = self.signer(content, Tag::of_games(paper.games()))?;
        if content.entries.len() != paper.games().iter().map(|game| game.questions.len()).sum::<usize>() {
            return None;
        }
        let answer = |slot: &Slot| {
            let text = entry_index(*slot, paper).map(|place| content.entries[place].trim().to_owned());
            Answer { text: text.unwrap_or_default(), ..Answer::default() }
        };
        let (name, whose) = self.owner(content, paper, signer, choice, stored);
        Some(Taken::Test(Box::new(Response {
            origin: Origin::Row { table: self.table, number: row },
            name,
            whose,
            answers: self.class.slots.iter().map(answer).collect(),
            // A code's date begins with the year, so both orders of day and month read it alike.
            sent: [code.sent; 2],
            class: None,
            code: Some(code.clone()),
        })))
    }

    /// The name and the identity of a code's owner. A pupil whom the teacher names now comes first, then the owner of
    /// the work that holds the code already, and then whoever signed it.
    fn owner(
        &self,
        content: &Content,
        paper: Paper,
        signer: Signer,
        choice: Option<&RowChoice>,
        stored: Option<&str>,
    ) -> (String, Result<Identity, Stray>) {
        let stored_name = stored.map(|key| match self.class.seat_with_id(key) {
            Some(seat) => self.class.pupil_name(seat),
            None => self.marks.works[key].name.clone(),
        });
        let said = choice.and_then(|choice| choice.pupil.clone()).or(stored_name.filter(|name| !name.is_empty()));
        if said.is_none()
            && let Signer::Listed(seat) = signer
        {
            return (self.class.pupil_name(seat), Ok(Identity { seat: Some(seat), sheet: seat, is_stated: true }));
        }
        // If the teacher has kept the row and named no pupil, the typed name counts as confirmed. It may then be a
        // guest's, even if it is like some pupil's.
        let pupil = said.or(choice.map(|_| content.name.clone()));
        let name = pupil.clone().unwrap_or_else(|| content.name.clone());
        // A code has no cell for its variant, which is as sure as if the teacher had named it.
        let choice = RowChoice { is_skipped: false, pupil, variant: Some(paper.number()) };
        let whose = self.class.identify(&name, "", &choice);
        (name, whose)
    }

    /// The game that an entry of a report begins with: `3` for variant 3, or `3-2` for its second game.
    fn game_in(&self, entry: &str) -> Option<&Variant> {
        let label = entry.split(' ').next()?.replace('-', ".");
        let sheet = self.class.sheet_numbered(label.split('.').next()?.parse().ok()?)?;
        self.class.papers[sheet].games().iter().find(|game| game.label().to_string() == label)
    }

    /// Reads a report of practice. `None` if it doesn't fit this run.
    fn take_practice(&self, code: &Code, choice: Option<&RowChoice>) -> Option<Taken> {
        let content = &code.content;
        let games: Vec<&Variant> = content.entries.iter().map(|entry| self.game_in(entry)).collect::<Option<_>>()?;
        if games.is_empty() {
            return None;
        }
        let signer = self.signer(content, Tag::of_games(games.iter().copied()))?;
        let mut exercises = Vec::new();
        for (game, entry) in games.into_iter().zip(&content.entries) {
            for (question, state) in entry.split(' ').skip(1).enumerate() {
                exercises.push(Exercise::read(game, question, state)?);
            }
        }

        let said = choice.and_then(|choice| choice.pupil.as_ref());
        let name = said.unwrap_or(&content.name);
        let seat = match signer {
            Signer::Listed(seat) if said.is_none() => Some(seat),
            _ => self.class.seat_named(name),
        };
        let (key, pupil) = match seat {
            Some(seat) => (Markbook::key_of(self.class.papers[seat]), self.class.pupil_name(seat)),
            None => (Name::new(name).id(), name.clone()),
        };
        let practice = Practice { name: pupil.clone(), sent: code.sent.and_then(|moment| moment.day), exercises };
        Some(Taken::Practice { key, pupil, practice })
    }
}
