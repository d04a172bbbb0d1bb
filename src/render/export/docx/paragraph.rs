//! Word paragraphs, and the pieces of text in them.

use crate::render::document::{Field, Picture, Span, Style};
use crate::render::xml::escape;

/// Word measures pictures in English Metric Units.
const EMU_PER_POINT: f32 = 12_700.0;
const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006";

/// A paragraph whose properties may still be changed.
#[derive(Default)]
pub struct Paragraph {
    pub style: &'static str,
    /// The paragraph stays whole, and on the same page as the next paragraph.
    pub keep_next: bool,
    /// The id of the list that the paragraph is an item of, if any.
    pub list: Option<usize>,
    pub is_centred: bool,
    /// If the paragraph ends a Word section, the properties of that section as XML. Otherwise empty.
    pub section: String,
    /// The text or the picture, as XML.
    pub content: String,
}

fn text_xml(text: &str) -> String {
    format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(text))
}

/// A span as a `w:r` element.
fn span_xml(span: &Span) -> String {
    // A no-break space is about half as wide as a character.
    let blank = |field: &Field| "\u{a0}".repeat(field.width() * 2);
    let (properties, words) = match span {
        Span::Text { text, style: Style { bold, italic, code } } => {
            let mut marks = String::new();
            for (is_on, mark) in [(code, r#"<w:rStyle w:val="InlineCode"/>"#), (bold, "<w:b/>"), (italic, "<w:i/>")] {
                if *is_on {
                    marks += mark;
                }
            }
            (marks, text.clone())
        }
        Span::Field { field: field @ (Field::Box | Field::WideBox) } => (
            r#"<w:rStyle w:val="AnswerBox"/><w:bdr w:val="single" w:sz="4" w:space="0" w:color="auto"/>"#.to_owned(),
            blank(field),
        ),
        Span::Field { field: field @ Field::Gap } => (String::new(), blank(field)),
        Span::Field { field } => (String::new(), "_".repeat(field.width())),
    };
    format!("<w:r><w:rPr>{properties}</w:rPr>{}</w:r>", text_xml(&words))
}

impl Paragraph {
    pub fn new(style: &'static str, spans: &[Span]) -> Self {
        Self { style, content: spans.iter().map(span_xml).collect(), ..Self::default() }
    }

    pub fn of_code(code: &str) -> Self {
        let lines: Vec<String> = code.lines().map(text_xml).collect();
        let content = format!("<w:r>{}</w:r>", lines.join("<w:br/>"));
        Self { style: "Code", content, ..Self::default() }
    }

    /// No other picture of the document may have this `number`. `id` refers to the picture's PNG.
    pub fn of_picture(picture: &Picture, number: usize, id: &str) -> Self {
        let width = (picture.width * EMU_PER_POINT) as u32;
        let height = (picture.height * EMU_PER_POINT) as u32;
        let size = format!(r#"cx="{width}" cy="{height}""#);
        let named = format!(r#"id="{number}" name="Рисунок {number}" descr="{}""#, escape(&picture.alt));
        let content = format!(
            "<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {named}/>\
             <a:graphic xmlns:a=\"{DRAWING}/main\"><a:graphicData uri=\"{DRAWING}/picture\">\
             <pic:pic xmlns:pic=\"{DRAWING}/picture\"><pic:nvPicPr><pic:cNvPr {named}/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"{id}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext {size}/></a:xfrm>\
             <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>\
             </a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        );
        Self { style: "BodyText", keep_next: true, content, ..Self::default() }
    }

    pub fn xml(self) -> String {
        let Self { style, keep_next, list, is_centred, section, content } = self;
        let keep = if keep_next { "<w:keepNext/><w:keepLines/>" } else { "" };
        let list = list
            .map(|id| format!(r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{id}"/></w:numPr>"#))
            .unwrap_or_default();
        let align = if is_centred { r#"<w:jc w:val="center"/>"# } else { "" };
        format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{keep}{list}{align}{section}</w:pPr>{content}</w:p>"#)
    }
}
