//! SVG as PNG, which Word and every messenger show.

use resvg::{tiny_skia, usvg};

use crate::message::Message;
use crate::render::fonts;
use crate::{Error, Result};

/// SVG has 96 of its own units to an inch, so this scale gives 216 dots to an inch.
const DOTS_PER_UNIT: f32 = 2.25;

/// Holds the fonts, so that they are loaded once for many pictures.
pub struct Rasteriser(usvg::Options<'static>);

impl Rasteriser {
    pub fn with_fonts() -> Self {
        let mut options = usvg::Options { font_family: fonts::SERIF.to_owned(), ..usvg::Options::default() };
        for data in fonts::data() {
            options.fontdb_mut().load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(data)));
        }
        Self(options)
    }

    pub fn png(&self, svg: &str) -> Result<Vec<u8>> {
        let draw = || {
            let tree = usvg::Tree::from_str(svg, &self.0).ok()?;
            let size = tree.size().scale_by(DOTS_PER_UNIT)?.to_int_size();
            let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
            pixels.fill(tiny_skia::Color::WHITE);
            resvg::render(&tree, tiny_skia::Transform::from_scale(DOTS_PER_UNIT, DOTS_PER_UNIT), &mut pixels.as_mut());
            encoded(&pixels).ok()
        };
        draw().ok_or_else(|| Error::unmet(Message::CantDrawPicture))
    }
}

/// The PNG is greyscale, which is a quarter of the work to encode, unless a teacher's template has brought in colour.
fn encoded(pixels: &tiny_skia::Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    const RGBA_BYTES: usize = 4;
    let grey = |pixel: &[u8]| (pixel[0] == pixel[1] && pixel[1] == pixel[2]).then_some(pixel[0]);
    // It is `None` if any pixel has a colour.
    let greys: Option<Vec<u8>> = pixels.data().chunks_exact(RGBA_BYTES).map(grey).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(if greys.is_some() { png::ColorType::Grayscale } else { png::ColorType::Rgba });
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(greys.as_deref().unwrap_or(pixels.data()))?;
    writer.finish()?;
    Ok(bytes)
}
