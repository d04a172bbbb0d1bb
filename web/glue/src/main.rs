//! `kamni-glue WASM FOLDER`: the one step of wasm-bindgen's command line that the
//! page needs, without the test runner and the web server that it is built with.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: kamni-glue WASM FOLDER");
    };
    Bindgen::new().input_path(wasm).web(true)?.omit_default_module_path(true).remove_name_section(true).generate(folder)
}
