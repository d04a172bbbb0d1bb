//! A few words on one line, a glyph for each character.

use typst::layout::{Abs, Em};
use typst::syntax::Span;
use typst::text::{FontInstance, FontStyle, FontVariant, FontVariations, FontWeight, Glyph, Lang, TextItem};
use typst::visualize::Paint;

use super::world::FONTS;
use crate::render::document::Style;
use crate::render::fonts;

pub struct Lettering(Vec<(Style, FontInstance)>);

impl Lettering {
    pub fn new() -> Self {
        let styled = FONTS.iter().filter_map(|font| {
            let variant @ FontVariant { weight, style, .. } = font.info().variant;
            let bold = [FontWeight::REGULAR, FontWeight::BOLD].iter().position(|own| *own == weight)? == 1;
            let style = Style { bold, italic: style != FontStyle::Normal, code: font.info().family != fonts::SERIF };
            Some((style, font.clone().instantiate(variant, Abs::zero(), &FontVariations::default())))
        });
        Self(styled.collect())
    }

    pub fn font(&self, style: Style) -> Option<&FontInstance> {
        self.0.iter().find(|(own, _)| *own == style).map(|(_, font)| font)
    }

    /// `None` if the style's font lacks some character.
    pub fn set(&self, text: &str, style: Style, size: Abs, fill: Paint) -> Option<TextItem> {
        let font = self.font(style)?;
        let glyph = |(at, sign): (usize, char)| {
            let id = font.ttf().glyph_index(sign)?.0;
            Some(Glyph {
                id,
                x_advance: font.x_advance(id)?,
                x_offset: Em::zero(),
                y_advance: Em::zero(),
                y_offset: Em::zero(),
                range: at.try_into().ok()?..(at + sign.len_utf8()).try_into().ok()?,
                span: (Span::detached(), 0),
            })
        };
        let glyphs = text.char_indices().map(glyph).collect::<Option<_>>()?;
        Some(TextItem {
            font: font.clone(),
            size,
            fill,
            stroke: None,
            lang: Lang::RUSSIAN,
            region: None,
            text: text.into(),
            glyphs,
        })
    }
}
