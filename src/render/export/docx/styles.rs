//! The styles and lists of the Word documents. docx-rs defines none of its own.

use docx_rs::{
    AbstractNumbering, Docx, Level, LevelJc, LevelText, LineSpacing, LineSpacingType, NumberFormat, Numbering,
    RunFonts, SpecialIndentType, Start, Style, StyleType,
};

use super::twips;

/// docx-rs keeps the first numbering for itself.
pub const DASHES: usize = 2;
pub const NUMBERS: usize = 3;
/// In 240ths of single spacing.
const LINE_HEIGHT: i32 = 256;

fn fonts(name: &str) -> RunFonts {
    RunFonts::new().ascii(name).hi_ansi(name).cs(name)
}

/// `size` is that of the body text, in points. The other sizes follow it.
pub fn define(docx: Docx, size: f32) -> Docx {
    let half_points = |scale: f32| (size * scale * 2.0).round() as usize;
    let paragraph = |id: &str, name: &str, scale: f32, before: f32, after: f32| {
        let spacing = LineSpacing::new()
            .line_rule(LineSpacingType::Auto)
            .line(LINE_HEIGHT)
            .before(twips(size * before) as u32)
            .after(twips(size * after) as u32);
        Style::new(id, StyleType::Paragraph)
            .name(name)
            .based_on("Normal")
            .size(half_points(scale))
            .line_spacing(spacing)
    };
    let heading = |level: usize, scale, before| {
        paragraph(&format!("Heading{level}"), &format!("heading {level}"), scale, before, 0.3)
            .bold()
            .outline_lvl(level - 1)
    };
    let character =
        |id: &str, name: &str, scale| Style::new(id, StyleType::Character).name(name).size(half_points(scale));
    let styles = [
        heading(1, 1.35, 0.0),
        heading(2, 1.15, 0.7),
        heading(3, 1.0, 0.7),
        paragraph("BodyText", "Body Text", 1.0, 0.25, 0.25),
        paragraph("ListParagraph", "List Paragraph", 1.0, 0.0, 0.0),
        paragraph("TableText", "Table Text", 0.92, 0.1, 0.1),
        paragraph("Code", "Code", 8.5 / size, 0.2, 0.2).fonts(fonts("Courier New")),
        paragraph("Spacer", "Spacer", 2.0 / size, 0.0, 0.0),
        character("InlineCode", "Inline Code", 0.9).fonts(fonts("Courier New")),
        character("AnswerBox", "Answer Box", 1.4),
    ];
    let docx = docx.default_fonts(fonts("Times New Roman")).default_size(half_points(1.0));
    let lists = [(DASHES, "bullet", "–"), (NUMBERS, "decimal", "%1.")];
    lists.into_iter().fold(styles.into_iter().fold(docx, Docx::add_style), |docx, (id, format, marker)| {
        let level =
            Level::new(0, Start::new(1), NumberFormat::new(format), LevelText::new(marker), LevelJc::new("left"));
        let level = level.indent(Some(420), Some(SpecialIndentType::Hanging(280)), None, None);
        docx.add_abstract_numbering(AbstractNumbering::new(id).add_level(level)).add_numbering(Numbering::new(id, id))
    })
}
