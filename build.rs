//! Copies the two font families that kamni uses out of `typst-assets`, so that its others aren't embedded.

use std::path::PathBuf;
use std::{env, fs};

use ttf_parser::{Face, name_id};

const FAMILIES: [&str; 2] = ["Libertinus Serif", "DejaVu Sans Mono"];

fn is_wanted(font: &&[u8]) -> bool {
    let face = Face::parse(font, 0).expect("a font");
    let families = face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
    families.filter_map(|name| name.to_string()).any(|family| FAMILIES.contains(&family.as_str()))
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut list = String::new();
    for (index, font) in typst_assets::fonts().filter(is_wanted).enumerate() {
        fs::write(folder.join(format!("font-{index}")), font)?;
        list += &format!("include_bytes!(\"font-{index}\"),");
    }
    fs::write(folder.join("fonts.rs"), format!("&[{list}]"))
}
