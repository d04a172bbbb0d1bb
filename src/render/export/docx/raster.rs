//! Pictures as PNG, which every version of Word shows.

use rayon::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::message::Message;
use crate::render::document::{Block, Page, Picture};
use crate::render::fonts;
use crate::{Error, Result};

/// 216 dots an inch.
const DOTS_PER_POINT: f32 = 3.0;

/// One for each picture of the pages, in order.
pub fn pngs(pages: &[Page]) -> Result<Vec<Vec<u8>>> {
    let mut options = usvg::Options { font_family: fonts::SERIF.to_owned(), ..usvg::Options::default() };
    for data in fonts::data() {
        options.fontdb_mut().load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(data)));
    }
    let pictures = pages
        .iter()
        .flat_map(|page| &page.blocks)
        .filter_map(|block| if let Block::Picture(picture) = block { Some(picture) } else { None });
    let drawn = pictures.collect::<Vec<_>>().into_par_iter().map(|picture| png(picture, &options));
    drawn.collect::<Option<_>>().ok_or_else(|| Error::unmet(Message::CantDrawPicture))
}

fn png(picture: &Picture, options: &usvg::Options) -> Option<Vec<u8>> {
    let tree = usvg::Tree::from_str(&picture.svg, options).ok()?;
    let [width, height] = [picture.width, picture.height].map(|points| (points * DOTS_PER_POINT).ceil() as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height)?;
    let scale = width as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().ok()
}
