//! The styles and lists of the Word documents.

use super::twips;

/// The ids of the two kinds of list.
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

/// The look of a paragraph style, apart from its letters.
#[derive(Default)]
struct Layout<'a> {
    /// The space above and below, in ems of the body text.
    above: f32,
    below: f32,
    /// Other properties, as XML. The schema fixes on which side of `w:spacing` each one stands.
    before_spacing: &'a str,
    after_spacing: &'a str,
}

impl Layout<'_> {
    fn spaced(ems: f32) -> Self {
        Self { above: ems, below: ems, ..Self::default() }
    }
}

/// Writes styles whose sizes follow that of the body text, which is in points.
struct Styler {
    size: f32,
}

impl Styler {
    /// How letters look, at `scale` times the size of the body text. Word measures letters in half points.
    fn letters(&self, letter_properties: &str, scale: f32) -> String {
        format!(r#"<w:rPr>{letter_properties}<w:sz w:val="{}"/></w:rPr>"#, (self.size * scale * 2.0).round())
    }

    fn paragraph(&self, id: &str, name: &str, layout: Layout, letter_properties: &str, scale: f32) -> String {
        let Layout { before_spacing, after_spacing, .. } = layout;
        let before = twips(self.size * layout.above);
        let after = twips(self.size * layout.below);
        let letters = self.letters(letter_properties, scale);
        format!(
            "<w:style w:type=\"paragraph\" w:styleId=\"{id}\"><w:name w:val=\"{name}\"/><w:basedOn w:val=\"Normal\"/><w:qFormat/>\
             <w:pPr>{before_spacing}<w:spacing w:before=\"{before}\" w:after=\"{after}\" w:line=\"{LINE_HEIGHT}\" w:lineRule=\"auto\"/>{after_spacing}</w:pPr>\
             {letters}</w:style>"
        )
    }

    /// Both `scale`, which is the size of its letters, and the space `above` it are in ems of the body text.
    fn heading(&self, level: usize, scale: f32, above: f32) -> String {
        let outline = format!(r#"<w:outlineLvl w:val="{}"/>"#, level - 1);
        let layout = Layout { above, below: 0.3, before_spacing: "", after_spacing: &outline };
        self.paragraph(heading(level), &format!("heading {level}"), layout, "<w:b/>", scale)
    }

    fn character(&self, id: &str, name: &str, letter_properties: &str, scale: f32) -> String {
        let letters = self.letters(letter_properties, scale);
        format!(r#"<w:style w:type="character" w:styleId="{id}"><w:name w:val="{name}"/>{letters}</w:style>"#)
    }
}

/// `size` is that of the body text, in points. The other sizes follow it.
pub fn styles(size: f32) -> String {
    let styler = Styler { size };
    let typewriter = fonts("Courier New") + "<w:noProof/>";
    // The language is the last of the default properties of letters.
    let defaults =
        styler.letters(&fonts("Times New Roman"), 1.0).replace("</w:rPr>", r#"<w:lang w:val="ru-RU"/></w:rPr>"#);
    let unbroken = Layout { before_spacing: "<w:keepLines/>", ..Layout::spaced(0.2) };
    let flush_right = Layout { after_spacing: r#"<w:jc w:val="right"/>"#, ..Layout::default() };
    let plain = "";
    let scale_for_points = |points: f32| points / size;
    [
        format!("<w:docDefaults><w:rPrDefault>{defaults}</w:rPrDefault></w:docDefaults>"),
        r#"<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>"#.to_owned(),
        styler.heading(1, 1.35, 0.0),
        styler.heading(2, 1.15, 0.7),
        styler.heading(3, 1.0, 0.7),
        styler.paragraph("BodyText", "Body Text", Layout::spaced(0.25), plain, 1.0),
        styler.paragraph("ListParagraph", "List Paragraph", Layout::default(), plain, 1.0),
        styler.paragraph("TableText", "Table Text", Layout::spaced(0.1), plain, 0.92),
        // These three have fixed sizes in points, whatever the size of the body text.
        styler.paragraph("Code", "Code", unbroken, &typewriter, scale_for_points(8.5)),
        styler.paragraph("Spacer", "Spacer", Layout::default(), plain, scale_for_points(2.0)),
        styler.paragraph("Header", "header", flush_right, plain, scale_for_points(9.0)),
        styler.character("InlineCode", "Inline Code", &typewriter, 0.9),
        styler.character("AnswerBox", "Answer Box", plain, 1.4),
    ]
    .concat()
}

/// The content of `numbering.xml`: how each kind of list looks, and then the ids that paragraphs refer to.
pub fn numbering(numbered_list_count: usize) -> String {
    let lists = [(DASHES, "bullet", "–"), (NUMBERS, "decimal", "%1.")];
    let definitions = lists.map(|(id, format, marker)| {
        format!(
            "<w:abstractNum w:abstractNumId=\"{id}\"><w:lvl w:ilvl=\"0\"><w:start w:val=\"1\"/><w:numFmt w:val=\"{format}\"/>\
             <w:lvlText w:val=\"{marker}\"/><w:lvlJc w:val=\"left\"/><w:pPr><w:ind w:left=\"420\" w:hanging=\"280\"/></w:pPr>\
             </w:lvl></w:abstractNum>"
        )
    });
    let mut xml = definitions.concat();
    xml += &format!(r#"<w:num w:numId="{DASHES}"><w:abstractNumId w:val="{DASHES}"/></w:num>"#);
    // Without this, a list would go on counting from the one before.
    let restart = r#"<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>"#;
    for id in NUMBERS..NUMBERS + numbered_list_count {
        xml += &format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{NUMBERS}"/>{restart}</w:num>"#);
    }
    xml
}
