//! `variants.yaml`, which every run has.

use rayon::prelude::*;

use super::Job;
use crate::Result;
use crate::format::{HEADER, VARIANTS_FILE, to_yaml};
use crate::host::Sink;
use crate::question::Variant;

const BATCH: usize = 2048;

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let print = |batch: &[Variant]| -> Vec<String> {
        let pieces = batch.par_chunks(BATCH / 32).with_max_len(1);
        pieces.map(|piece| piece.iter().map(|variant| to_yaml(variant)).collect()).collect()
    };
    let (mut batches, mut texts) = (job.variants.chunks(BATCH), vec![HEADER.to_owned()]);
    // One batch is written while the next is printed.
    while !texts.is_empty() {
        let batch = batches.next().unwrap_or_default();
        let append = || texts.iter().try_for_each(|text| files.append(VARIANTS_FILE, text.as_bytes()));
        let (written, next) = rayon::join(append, || print(batch));
        texts = written.map(|()| next)?;
    }
    files.close(VARIANTS_FILE)
}
