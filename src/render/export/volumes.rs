//! PDF and Word are built whole in memory, so a long document is cut into volumes.

use super::books::Book;
use super::{Exporter, Job, books};
use crate::Result;
use crate::host::Sink;
use crate::message::Message;
use crate::question::Label;
use crate::render::Settings;
use crate::render::document::Page;
use crate::render::page::Booklet;

/// The room in a volume. It is a common multiple of the counts in `Volumes::is_full`, so each page takes a whole share.
const VOLUME_ROOM: usize = 2_100;

/// A finished file of PDF or Word.
pub struct BoundFile {
    pub bytes: Vec<u8>,
    /// How many printed pages it has, as near as its format tells.
    pub printed_pages: usize,
}

/// Makes one PDF or Word file of these pages.
type Binder = fn(&[Page], Booklet, &Settings) -> Result<BoundFile>;

/// Such as `tasks.pdf` for volume 1, and `tasks-2.pdf` for volume 2.
pub fn volume_name(stem: &str, volume: usize, extension: &str) -> String {
    let number = if volume > 1 { format!("-{volume}") } else { String::new() };
    format!("{stem}{number}.{extension}")
}

pub fn open<'a>(job: &'a Job, extension: &'static str, bind: Binder) -> Result<Box<dyn Exporter + 'a>> {
    books::open(job, |booklet| Ok(Volumes { job, booklet, extension, bind, pages: Vec::new(), written: 0 }))
}

/// One document, whose pages wait until they fill a volume.
struct Volumes<'a> {
    job: &'a Job<'a>,
    booklet: Booklet,
    extension: &'static str,
    bind: Binder,
    pages: Vec<Page>,
    /// How many volumes are written already.
    written: usize,
}

impl Volumes<'_> {
    /// Whether the current volume has no room for another page.
    fn is_full(&self) -> bool {
        // A `Page` of running text or of the key holds many variants, so a volume takes only a few of them.
        let pages_per_volume = |page: &Page| match self.booklet {
            _ if page.is_running => 7,
            Booklet::Answers => 3,
            Booklet::Solutions => 50,
            _ => 300,
        };
        self.pages.iter().map(|page| VOLUME_ROOM / pages_per_volume(page)).sum::<usize>() >= VOLUME_ROOM
    }

    fn name(&self, volume: usize) -> String {
        volume_name(self.booklet.name(), volume, self.extension)
    }

    /// Writes the waiting pages as the next volume.
    fn flush(&mut self, files: &mut dyn Sink) -> Result<()> {
        let settings = self.job.settings;
        let sheets = self.pages.len();
        let BoundFile { bytes, printed_pages } = (self.bind)(&std::mem::take(&mut self.pages), self.booklet, settings)?;
        self.written += 1;
        let has_sheets = self.booklet == Booklet::Tasks && !settings.look.worksheet;
        // Printed on both sides, two pupils' sheets may land on one leaf of paper if some sheet takes more than a
        // page. They don't if every sheet takes exactly two.
        let may_share_leaves = sheets > 1 && printed_pages > sheets && printed_pages != 2 * sheets;
        if has_sheets && !settings.look.duplex && may_share_leaves {
            self.job.monitor.note(Message::NeedsDuplex { file: self.name(self.written) });
        }
        files.write(&self.name(self.written), &bytes)
    }
}

impl Book for Volumes<'_> {
    fn add(&mut self, _label: Label, page: &Page, files: &mut dyn Sink) -> Result<()> {
        if self.is_full() {
            self.flush(files)?;
        }
        self.pages.push(page.clone());
        Ok(())
    }

    fn finish(mut self, files: &mut dyn Sink) -> Result<()> {
        self.flush(files)?;
        if self.written > 1 {
            let first = self.name(1);
            let last = self.name(self.written);
            self.job.monitor.note(Message::SplitIntoVolumes { first, count: self.written, last });
        }
        Ok(())
    }
}
