//! The parts of a Word file, and how they name each other.

use super::paragraph::Paragraph;
use super::styles;
use crate::Result;
use crate::format::pack;
use crate::host::Files;
use crate::render::document::{Span, Style};
use crate::render::xml::escape;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;

/// A Word file in the making: a zip archive of parts, with the lists that name them.
#[derive(Default)]
pub struct Package {
    files: Files,
    /// The entries of `[Content_Types].xml` for the parts in `word/`, as XML.
    content_types: String,
    /// The links from the document to its other parts, as XML.
    relationships: String,
    relationship_count: usize,
    numbered_list_count: usize,
}

/// A link to the part at `target`, which Word calls a relationship.
fn relationship_xml(id: &str, kind: &str, target: &str) -> String {
    format!(r#"<Relationship Id="{id}" Type="{SCHEMAS}/{kind}" Target="{target}"/>"#)
}

impl Package {
    fn write(&mut self, name: &str, xml: &str) {
        self.files.insert(name.to_owned(), [DECLARATION, xml].concat().into_bytes());
    }

    /// Links the document to the part `word/{name}`. Returns the id by which the document refers to that part.
    fn add_relationship(&mut self, kind: &str, name: &str) -> String {
        self.relationship_count += 1;
        let id = format!("rId{}", self.relationship_count);
        self.relationships += &relationship_xml(&id, &format!("officeDocument/2006/relationships/{kind}"), name);
        id
    }

    /// Writes the part `word/{name}`, with its `content` inside `root_element`, and lists its content type.
    fn add_part(&mut self, name: &str, content_type: &str, root_element: &str, content: &str) {
        self.content_types += &format!(
            r#"<Override PartName="/word/{name}" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{content_type}+xml"/>"#
        );
        let xml = format!(
            "<w:{root_element} xmlns:w=\"{SCHEMAS}/wordprocessingml/2006/main\" xmlns:r=\"{SCHEMAS}/officeDocument/2006/relationships\" \
             xmlns:wp=\"{SCHEMAS}/drawingml/2006/wordprocessingDrawing\">{content}</w:{root_element}>"
        );
        self.write(&format!("word/{name}"), &xml);
    }

    /// Adds a page header that shows the caption. Returns the id by which a section refers to the header.
    pub fn add_header(&mut self, caption: &str) -> String {
        let name = format!("header{}.xml", self.relationship_count + 1);
        let words = Span::Text { text: caption.to_owned(), style: Style::default() };
        self.add_part(&name, "header", "hdr", &Paragraph::new("Header", &[words]).xml());
        self.add_relationship("header", &name)
    }

    /// Returns a number that no other picture has, and the id by which the document refers to the PNG.
    pub fn add_picture(&mut self, png: Vec<u8>) -> (usize, String) {
        let number = self.relationship_count + 1;
        let name = format!("media/image{number}.png");
        self.files.insert(format!("word/{name}"), png);
        (number, self.add_relationship("image", &name))
    }

    /// Returns the id of a new list, which counts from 1.
    pub fn add_numbered_list(&mut self) -> usize {
        let id = styles::NUMBERS + self.numbered_list_count;
        self.numbered_list_count += 1;
        id
    }

    /// Adds the document with this `body` and the parts that every Word file has. Returns the bytes of the archive.
    pub fn finish(mut self, body: &str, title: &str, font_size: f32) -> Result<Vec<u8>> {
        // Without this setting Word opens the file in its mode of compatibility with Word 2007.
        let settings = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;
        let numbering = styles::numbering(self.numbered_list_count);
        for (kind, content) in
            [("styles", &*styles::styles(font_size)), ("numbering", &numbering), ("settings", settings)]
        {
            let name = format!("{kind}.xml");
            // For these three parts, the content type and the root element are both named after the part.
            self.add_part(&name, kind, kind, content);
            self.add_relationship(kind, &name);
        }
        self.add_part("document.xml", "document.main", "document", &format!("<w:body>{body}</w:body>"));
        let core = format!(
            "<cp:coreProperties xmlns:cp=\"{SCHEMAS}/package/2006/metadata/core-properties\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\">\
             <dc:title>{}</dc:title><dc:language>ru-RU</dc:language></cp:coreProperties>",
            escape(title)
        );
        self.write("docProps/core.xml", &core);
        let from_package =
            relationship_xml("rId1", "officeDocument/2006/relationships/officeDocument", "word/document.xml")
                + &relationship_xml("rId2", "package/2006/relationships/metadata/core-properties", "docProps/core.xml");
        for (name, links) in
            [("_rels/.rels", from_package), ("word/_rels/document.xml.rels", self.relationships.clone())]
        {
            self.write(
                name,
                &format!(r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>"#),
            );
        }
        let types = format!(
            "<Types xmlns=\"{SCHEMAS}/package/2006/content-types\"><Default Extension=\"png\" ContentType=\"image/png\"/>\
             <Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
             <Default Extension=\"xml\" ContentType=\"application/xml\"/>\
             <Override PartName=\"/docProps/core.xml\" ContentType=\"application/vnd.openxmlformats-package.core-properties+xml\"/>{}</Types>",
            self.content_types
        );
        self.write("[Content_Types].xml", &types);
        pack(&self.files)
    }
}
