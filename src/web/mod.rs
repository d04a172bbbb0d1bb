//! The engine of the teacher's page: `app`, behind requests and replies in JSON. `web/src/protocol.ts`
//! has the same shapes. They are not promised, since a page carries its own engine.

mod banks;
#[cfg(target_family = "wasm")]
mod binding;
mod catalogue;
mod classes;
mod marks;
mod own;
mod reply;
mod sets;
mod tables;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Result;
use crate::app::preview;
use crate::host::{Input, Stage};
use reply::{Call, Reply};

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum Request {
    Catalogue,
    Assemble(sets::Assemble),
    Preview(sets::Preview),
    Download(sets::Download),
    /// Of the file that comes with the request.
    Open {
        name: String,
    },
    Roster(classes::ReadRoster),
    Check(own::Check),
    Browse(banks::Browse),
    Read {
        bank: banks::Stock,
        index: usize,
    },
    Add(banks::AddToBank),
    Mark(marks::Mark),
    Journal(marks::Test),
    Feedback(marks::Test),
    Retake(marks::Retake),
    Progress {
        tests: Vec<marks::Test>,
    },
    Import(marks::Import),
}

/// `file` is the user's, if the request is about one.
fn respond(request: &str, file: Vec<u8>, progress: &(dyn Fn(Stage, usize, usize) + Sync)) -> Reply {
    let call = Call::new(progress);
    let request = serde_json::from_str(request).map_err(|error| crate::Error::new(error.to_string()));
    let outcome = request.and_then(|request| dispatch(request, file, &call));
    call.reply(outcome)
}

fn dispatch(request: Request, file: Vec<u8>, call: &Call) -> Result<Value> {
    match request {
        Request::Catalogue => catalogue::catalogue(call),
        Request::Assemble(request) => request.run(call),
        Request::Preview(request) => request.run(call),
        Request::Download(request) => request.run(call),
        Request::Open { name } => Ok(json!(preview::contents(Input::new(&name, file))?)),
        Request::Roster(request) => request.run(file, call),
        Request::Check(request) => request.run(call),
        Request::Browse(request) => request.run(call),
        Request::Read { bank, index } => Ok(json!(preview::read(bank.input(), index, call)?)),
        Request::Add(request) => request.run(call),
        Request::Mark(request) => request.marks(call),
        Request::Journal(request) => request.attach_journal(call),
        Request::Feedback(request) => request.attach_feedback(call),
        Request::Retake(request) => request.run(call),
        Request::Progress { tests } => marks::attach_progress(&tests, call),
        Request::Import(request) => request.run(file, call),
    }
}
