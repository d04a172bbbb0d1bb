//! The styles and lists of the Word documents.

use super::twips;

pub const DASHES: usize = 1;
pub const NUMBERS: usize = 2;
/// In 240ths of single spacing.
const LINE_HEIGHT: u32 = 256;

pub fn heading(level: usize) -> &'static str {
    ["Heading1", "Heading2", "Heading3"][level.clamp(1, 3) - 1]
}

fn fonts(name: &str) -> String {
    format!(r#"<w:rFonts w:ascii="{name}" w:hAnsi="{name}" w:cs="{name}"/>"#)
}

/// `size` is that of the body text, in points. The other sizes follow it.
pub fn styles(size: f32) -> String {
    let letters =
        |look: &str, scale: f32| format!(r#"<w:rPr>{look}<w:sz w:val="{}"/></w:rPr>"#, (size * scale * 2.0).round());
    // `first` and `last` are the properties that come before and after the spacing.
    let paragraph = |id: &str, name: &str, (first, last): (&str, &str), [before, after]: [f32; 2], letters: String| {
        let [before, after] = [before, after].map(|ems| twips(size * ems));
        format!(
            "<w:style w:type=\"paragraph\" w:styleId=\"{id}\"><w:name w:val=\"{name}\"/><w:basedOn w:val=\"Normal\"/><w:qFormat/>\
             <w:pPr>{first}<w:spacing w:before=\"{before}\" w:after=\"{after}\" w:line=\"{LINE_HEIGHT}\" w:lineRule=\"auto\"/>{last}</w:pPr>\
             {letters}</w:style>"
        )
    };
    let titled = |level: usize, scale, before| {
        let outline = format!(r#"<w:outlineLvl w:val="{}"/>"#, level - 1);
        paragraph(heading(level), &format!("heading {level}"), ("", &outline), [before, 0.3], letters("<w:b/>", scale))
    };
    let character = |id: &str, name: &str, letters: String| {
        format!(r#"<w:style w:type="character" w:styleId="{id}"><w:name w:val="{name}"/>{letters}</w:style>"#)
    };
    let (plain, typewriter) = (("", ""), fonts("Courier New") + "<w:noProof/>");
    let defaults = letters(&fonts("Times New Roman"), 1.0).replace("</w:rPr>", r#"<w:lang w:val="ru-RU"/></w:rPr>"#);
    [
        format!("<w:docDefaults><w:rPrDefault>{defaults}</w:rPrDefault></w:docDefaults>"),
        r#"<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>"#.to_owned(),
        titled(1, 1.35, 0.0),
        titled(2, 1.15, 0.7),
        titled(3, 1.0, 0.7),
        paragraph("BodyText", "Body Text", plain, [0.25, 0.25], letters("", 1.0)),
        paragraph("ListParagraph", "List Paragraph", plain, [0.0, 0.0], letters("", 1.0)),
        paragraph("TableText", "Table Text", plain, [0.1, 0.1], letters("", 0.92)),
        paragraph("Code", "Code", ("<w:keepLines/>", ""), [0.2, 0.2], letters(&typewriter, 8.5 / size)),
        paragraph("Spacer", "Spacer", plain, [0.0, 0.0], letters("", 2.0 / size)),
        paragraph("Header", "header", ("", r#"<w:jc w:val="right"/>"#), [0.0, 0.0], letters("", 9.0 / size)),
        character("InlineCode", "Inline Code", letters(&typewriter, 0.9)),
        character("AnswerBox", "Answer Box", letters("", 1.4)),
    ]
    .concat()
}

pub fn numbering() -> String {
    let lists = [(DASHES, "bullet", "–"), (NUMBERS, "decimal", "%1.")];
    let looks = lists.map(|(id, format, marker)| {
        format!(
            "<w:abstractNum w:abstractNumId=\"{id}\"><w:lvl w:ilvl=\"0\"><w:start w:val=\"1\"/><w:numFmt w:val=\"{format}\"/>\
             <w:lvlText w:val=\"{marker}\"/><w:lvlJc w:val=\"left\"/><w:pPr><w:ind w:left=\"420\" w:hanging=\"280\"/></w:pPr>\
             </w:lvl></w:abstractNum>"
        )
    });
    looks.concat()
        + &lists.map(|(id, ..)| format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#)).concat()
}
