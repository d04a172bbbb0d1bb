//! Zip archives, such as that of a run.

use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::host::{Files, Input, check_size};
use crate::message::Message;
use crate::{Error, Result, limits};

pub const VARIANTS_FILE: &str = "variants.yaml";

const ZIP_SIGNATURE: &[u8] = b"PK";
const SEPARATORS: [char; 2] = ['/', '\\'];

pub fn pack(files: &Files) -> Result<Vec<u8>> {
    Ok(zipped(files)?)
}

fn zipped(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let is_compressed_already =
            [".pdf", ".docx", ".xlsx", ".png"].iter().any(|extension| name.ends_with(extension));
        let method = if is_compressed_already { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        archive.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Opens the file as an archive, and finds the run's folder in it: the one with the topmost `variants.yaml`. `None` if
/// the file is no archive. Fails if it has no `variants.yaml`, or two that are equally near the top.
fn run_in(file: &Input) -> Result<Option<(Archive<'_>, String)>> {
    if !file.bytes.starts_with(ZIP_SIGNATURE) {
        return Ok(None);
    }
    let archive = ZipArchive::new(Cursor::new(&file.bytes[..])).map_err(|_| damaged(file))?;
    let depth = |folder: &str| folder.matches(SEPARATORS).count();
    let mut folders: Vec<String> = (0..archive.len()).filter_map(|index| folder_of_run(&archive, index)).collect();
    folders.sort_by_key(|folder| depth(folder));
    match &folders[..] {
        [only] => Ok(Some((archive, only.clone()))),
        [top, next, ..] if depth(top) < depth(next) => Ok(Some((archive, top.clone()))),
        _ => Err(Error::input(Message::NoRunInArchive).in_file(&file.name)),
    }
}

/// The folder of the member at `index`, if that member is a `variants.yaml`.
fn folder_of_run(archive: &Archive, index: usize) -> Option<String> {
    let name = archive.name_for_index(index)?.ok()?;
    let folder = name.strip_suffix(VARIANTS_FILE)?;
    (folder.is_empty() || folder.ends_with(SEPARATORS)).then(|| folder.to_owned())
}

fn index_of(archive: &Archive, name: &str) -> Option<usize> {
    (0..archive.len()).find(|index| matches!(archive.name_for_index(*index), Some(Ok(member)) if member == name))
}

fn damaged(file: &Input) -> Error {
    Error::input(Message::DamagedArchive).in_file(&file.name)
}

/// The member called `name` that lies beside the run's `variants.yaml` in an archive. `None` if there is no such
/// member, or if `file` is no archive.
pub fn beside_problems(file: &Input, name: &str) -> Result<Option<Input>> {
    let Some((mut archive, folder)) = run_in(file)? else { return Ok(None) };
    let Some(index) = index_of(&archive, &format!("{folder}{name}")) else { return Ok(None) };
    let member = archive.by_index(index).map_err(|_| damaged(file))?;
    check_size(&file.name, member.size(), limits::FILE_BYTES)?;
    let mut bytes = Vec::new();
    member.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|_| damaged(file))?;
    Ok(Some(Input::new(&file.name, bytes)))
}

/// The run's `variants.yaml` if the file is an archive, and otherwise the file itself.
pub fn problems_in(file: Input) -> Result<Input> {
    Ok(beside_problems(&file, VARIANTS_FILE)?.unwrap_or(file))
}

/// The archive with one file of its run replaced or added, or `None` if the file is no archive.
pub fn repacked(file: &Input, name: &str, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let Some((mut archive, folder)) = run_in(file)? else { return Ok(None) };
    with_member(&mut archive, &format!("{folder}{name}"), bytes).map(Some).map_err(|_| damaged(file))
}

/// A copy of the archive in which the member of this name holds these bytes.
fn with_member(archive: &mut Archive, name: &str, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let replaced = index_of(archive, name);
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in (0..archive.len()).filter(|index| Some(*index) != replaced) {
        copy.raw_copy_file(archive.by_index_raw(index)?)?;
    }
    copy.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
    copy.write_all(bytes)?;
    Ok(copy.finish()?.into_inner())
}
