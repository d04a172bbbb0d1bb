//! Zip archives: a workbook, a Word document, or the one packed file that an online form gives.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::cells::{Cells, damaged};
use super::{markup, ods, workbook};
use crate::message::Message;
use crate::{Error, Result, limits};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Reads its tables, or else returns the file that it packs.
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

fn only_file(archive: &mut Archive) -> Result<Vec<u8>> {
    let is_file = |index: &usize| {
        let name = archive.name_for_index(*index).and_then(Result::ok).unwrap_or_default();
        !name.ends_with('/') && !name.starts_with("__MACOSX")
    };
    let [index] = Vec::from_iter((0..archive.len()).filter(is_file))[..] else {
        return Err(Error::input(Message::ArchiveOfManyFiles));
    };
    let mut bytes = Vec::new();
    archive.by_index(index).map_err(damaged)?.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// The sizes that an archive states needn't be true, so each part is unpacked to count it.
fn check_unpacked_size(archive: &mut Archive) -> Result<()> {
    let mut spare = limits::TABLE_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > spare => stated,
            _ => io::copy(&mut part.take(spare + 1), &mut io::sink()).map_err(damaged)?,
        };
        let too_large = || Error::input(Message::WorkbookTooLarge { megabytes: limits::TABLE_UNPACKED_BYTES >> 20 });
        spare = spare.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}
