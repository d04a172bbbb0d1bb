//! Zip archives, such as that of a run.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::host::{Files, Input, check_size};
use crate::message::Message;
use crate::{Error, Result, limits};

pub const VARIANTS_FILE: &str = "variants.yaml";

pub fn pack(files: &Files) -> Result<Vec<u8>> {
    let pack = || {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            let is_packed = [".pdf", ".docx", ".xlsx", ".png"].iter().any(|extension| name.ends_with(extension));
            let method = if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            archive.start_file(name, SimpleFileOptions::default().compression_method(method))?;
            archive.write_all(bytes)?;
        }
        std::io::Result::Ok(archive.finish()?.into_inner())
    };
    Ok(pack()?)
}

/// An archive stands for the topmost `variants.yaml` in it. Any other file stands for itself.
pub fn problems_in(file: Input) -> Result<Input> {
    let archive = file.bytes.starts_with(b"PK").then(|| ZipArchive::new(Cursor::new(&file.bytes)).ok());
    let Some(mut archive) = archive.flatten() else { return Ok(file) };
    let no_run = || Error::input(Message::NoRunInArchive).in_file(&file.name);
    let depth = |index: usize| {
        let name = archive.name_for_index(index)?.ok()?;
        let folders = name.strip_suffix(VARIANTS_FILE).filter(|rest| rest.is_empty() || rest.ends_with(['/', '\\']))?;
        Some((folders.matches(['/', '\\']).count(), index))
    };
    let mut runs: Vec<_> = (0..archive.len()).filter_map(depth).collect();
    runs.sort_unstable();
    let index = match runs[..] {
        [(_, only)] => only,
        [(depth, first), (next, _), ..] if depth < next => first,
        _ => return Err(no_run()),
    };
    let (member, mut bytes) = (archive.by_index(index).map_err(|_| no_run())?, Vec::new());
    check_size(&file.name, member.size(), limits::FILE_BYTES)?;
    let damaged = |_| Error::input(Message::NotText { line: 1 }).in_file(&file.name);
    member.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(Input::new(&file.name, bytes))
}
