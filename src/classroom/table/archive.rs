//! Zip archives: a workbook, a Word document, the one packed file that an online form gives, or a folder of works.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::cells::{Cells, damaged};
use super::{markup, ods, workbook};
use crate::host::Input;
use crate::message::Message;
use crate::{Error, Result, limits};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// An archive that has any of these is a workbook or a text, and not a folder.
const DOCUMENT_PARTS: [&str; 4] = ["content.xml", "word/document.xml", "xl/workbook.bin", "[Content_Types].xml"];

/// Reads the tables of a workbook or a document into `cells`, and returns `None`. Of any other archive it returns the
/// one file that is packed there.
pub fn read(bytes: &[u8], cells: &mut Cells) -> Result<Option<Vec<u8>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if let Some(index) = archive.index_for_name("content.xml") {
        ods::read(io::BufReader::new(archive.by_index(index).map_err(damaged)?), cells)?;
    } else if let Some(index) = archive.index_for_name("word/document.xml") {
        markup::read(&io::read_to_string(archive.by_index(index).map_err(damaged)?).map_err(damaged)?, cells)?;
    } else if archive.index_for_name("xl/workbook.bin").is_some() {
        workbook::read_xlsb(bytes, cells)?;
    } else if archive.index_for_name("[Content_Types].xml").is_some() {
        workbook::read_xlsx(bytes, cells)?;
    } else {
        return only_file(&mut archive).map(Some);
    }
    Ok(None)
}

/// The index and the name of each file.
fn files_in(archive: &Archive) -> Vec<(usize, String)> {
    let name_of = |index| archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().to_string();
    let entries = (0..archive.len()).map(|index| (index, name_of(index)));
    entries.filter(|(_, name)| !name.ends_with('/') && !name.starts_with("__MACOSX")).collect()
}

fn unpacked(archive: &mut Archive, index: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_index(index).map_err(damaged)?.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

fn only_file(archive: &mut Archive) -> Result<Vec<u8>> {
    match files_in(archive)[..] {
        [(index, _)] => unpacked(archive, index),
        _ => Err(Error::input(Message::ArchiveOfManyFiles)),
    }
}

/// The unpacked files of a zipped folder. `None` for a document, or for an archive of one file.
pub fn members(bytes: &[u8]) -> Result<Option<Vec<Input>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let files = files_in(&archive);
    let is_document = DOCUMENT_PARTS.iter().any(|name| archive.index_for_name(name).is_some());
    if is_document || files.len() < 2 {
        return Ok(None);
    } else if files.len() > limits::DELIVERED_FILES {
        return Err(Error::input(Message::TooManyFiles { limit: limits::DELIVERED_FILES }));
    }
    check_unpacked_size(&mut archive)?;
    let member = |(index, name)| Ok(Input { name, bytes: unpacked(&mut archive, index)? });
    files.into_iter().map(member).collect::<Result<_>>().map(Some)
}

/// The sizes that an archive states needn't be true, so each part is unpacked to count it.
fn check_unpacked_size(archive: &mut Archive) -> Result<()> {
    let mut spare = limits::TABLE_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let mut size = part.size();
        // A part that admits to being too large needn't be unpacked. Of any other, one byte too many is proof enough.
        if size <= spare {
            size = io::copy(&mut part.take(spare + 1), &mut io::sink()).map_err(damaged)?;
        }
        let too_large = || Error::input(Message::WorkbookTooLarge { megabytes: limits::TABLE_UNPACKED_BYTES >> 20 });
        spare = spare.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}
