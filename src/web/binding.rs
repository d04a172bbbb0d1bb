//! What the worker sees of the engine.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::Stage;

#[wasm_bindgen]
extern "C" {
    /// A global function of the worker.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(is_writing: bool, done: usize, total: usize);
}

/// A reply in JSON, and the file that comes with it.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub json: String,
    pub file: Vec<u8>,
}

/// Answers one request.
#[wasm_bindgen]
pub fn call(request: &str, file: Vec<u8>) -> Answer {
    let reply =
        super::respond(request, file, &|stage, done, total| report_progress(stage == Stage::Writing, done, total));
    Answer { json: reply.json, file: reply.file }
}
