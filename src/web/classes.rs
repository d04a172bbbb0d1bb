//! Class lists on the page.

use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::Call;
use super::sets::MOST_VARIANTS;
use crate::app::Pupils;
use crate::host::Input;
use crate::message::Message;
use crate::{Error, Result};

#[derive(Deserialize)]
pub struct ReadRoster {
    name: String,
    /// With none, the file that comes with the request is read.
    text: Option<String>,
}

impl ReadRoster {
    /// The names, and a list of them to edit, which reads back as those names.
    pub fn run(self, file: Vec<u8>, call: &Call) -> Result<Value> {
        let names = Pupils::File(Input::new(&self.name, self.text.map_or(file, String::into_bytes))).names(call)?;
        if names.len() > MOST_VARIANTS {
            return Err(Error::input(Message::TooManyPupils { limit: MOST_VARIANTS }).in_file(&self.name));
        }
        let line = |name: &String| {
            if name.contains([',', ';', '|', '"']) {
                format!("\"{}\"", name.replace('"', "\"\""))
            } else {
                name.clone()
            }
        };
        Ok(json!({ "list": names.iter().map(line).collect::<Vec<_>>().join("\n"), "names": names }))
    }
}
