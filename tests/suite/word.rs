//! The Word files keep the rules of ECMA-376 that Word and validators enforce.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use crate::support::Desk;

/// For each element, the children that kamni may write, in the schema's order.
const ORDERS: [(&str, &str); 13] = [
    ("p", "pPr r"),
    ("pPr", "pStyle keepNext keepLines pageBreakBefore numPr spacing ind jc outlineLvl rPr sectPr"),
    ("rPr", "rStyle rFonts b i noProof color sz szCs bdr lang"),
    ("tbl", "tblPr tblGrid tr"),
    ("tblPr", "tblStyle tblW jc tblInd tblBorders shd tblLayout tblCellMar"),
    ("tblBorders", "top left bottom right insideH insideV"),
    ("tr", "trPr tc"),
    ("tcPr", "tcW gridSpan vMerge tcBorders shd tcMar vAlign"),
    ("sectPr", "headerReference type pgSz pgMar titlePg"),
    ("style", "name basedOn next qFormat pPr rPr"),
    ("numbering", "abstractNum num"),
    ("lvl", "start numFmt lvlText lvlJc pPr"),
    ("inline", "extent docPr graphic"),
];

fn name<'a>(node: &Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn values(document: &Document, element: &str, attribute: &str) -> Vec<String> {
    let found = document.descendants().filter(|node| name(node) == element);
    found.map(|node| node.attributes().find(|own| own.name() == attribute).unwrap().value().to_owned()).collect()
}

fn validate(desk: &Desk, file: &str) {
    let parts = zip::ZipArchive::new(std::io::Cursor::new(desk.bytes(file)))
        .unwrap()
        .file_names()
        .map(|name| name.unwrap().to_string())
        .collect::<BTreeSet<_>>();
    let types = desk.unzipped(file, "[Content_Types].xml");
    for part in parts.iter().filter(|part| part.starts_with("word/") && part.ends_with(".xml")) {
        assert!(types.contains(&format!("PartName=\"/{part}\"")), "{part}");
        let text = desk.unzipped(file, part);
        for node in Document::parse(&text).unwrap().descendants() {
            assert!(
                name(&node) != "tc" || name(&node.last_element_child().unwrap()) == "p",
                "{file}: a cell ends in no paragraph"
            );
            let Some((_, order)) = ORDERS.iter().find(|(parent, _)| *parent == name(&node)) else { continue };
            let place = |child: Node| {
                order.split(' ').position(|own| own == name(&child)).unwrap_or_else(|| panic!("{child:?} in {node:?}"))
            };
            assert!(node.children().map(place).is_sorted(), "{file}, {part}: {node:?}");
        }
    }
    let [text, links] = ["word/document.xml", "word/_rels/document.xml.rels"].map(|part| desk.unzipped(file, part));
    let [document, links] = [&text, &links].map(|text| Document::parse(text).unwrap());
    assert!(values(&links, "Relationship", "Target").iter().all(|target| parts.contains(&format!("word/{target}"))));
    let (known, used) = (
        values(&links, "Relationship", "Id"),
        [values(&document, "blip", "embed"), values(&document, "headerReference", "id")],
    );
    assert!(used.concat().iter().all(|id| known.contains(id)));
    let ids = values(&document, "docPr", "id");
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len());
    assert_eq!(ids.len() > 3, file.ends_with("solutions.docx"));
    assert!(
        values(&document, "docPr", "descr").iter().all(|alt| alt.starts_with("Группы") || alt.starts_with("Стратегия"))
    );
    assert!(desk.unzipped(file, "word/styles.xml").contains("<w:lang w:val=\"ru-RU\"/>"));
}

#[test]
fn every_layout_is_valid_and_later_pages_say_whose_they_are() {
    let desk = Desk::with("class.txt", "Ли Ян\nКим <Ия> & Анна\nЦой Лев");
    for (run, flags) in [("plain", ""), ("halves", "--two-per-page"), ("squared", "--grid --large-print --duplex")] {
        desk.ok(&format!("generate --roster class.txt --seed 1 --format docx --solutions full --out {run} {flags}"));
        for document in ["tasks", "answers", "solutions"] {
            validate(&desk, &format!("{run}/{document}.docx"));
        }
    }
    assert!(desk.unzipped("squared/tasks.docx", "word/header1.xml").contains("Вариант 1 · Ли Ян"));
    assert_eq!(desk.unzipped("squared/tasks.docx", "word/document.xml").matches("oddPage").count(), 3);
}

#[test]
fn the_short_solutions_do_not_keep_the_header_of_the_full_one_before_them() {
    let desk = Desk::new();
    desk.ok("generate one-pile-down -n 3 --seed 1 --format docx --out run");
    validate(&desk, "run/solutions.docx");
    let document = desk.unzipped("run/solutions.docx", "word/document.xml");
    let sections = document.matches("<w:sectPr>").count();
    assert!(sections > 1);
    assert_eq!(document.matches("<w:headerReference ").count(), sections);
}

#[test]
fn each_numbered_list_counts_from_one() {
    let desk = Desk::with("mine/tasks.md.tera", "1. Прочитайте.\n2. Решите.\n");
    desk.ok("generate -n 3 --seed 1 --format docx --templates mine --out run");
    validate(&desk, "run/tasks.docx");
    let text = desk.unzipped("run/tasks.docx", "word/document.xml");
    let lists: BTreeSet<String> = values(&Document::parse(&text).unwrap(), "numId", "val").into_iter().collect();
    assert_eq!(lists.len(), 3);
    assert_eq!(desk.unzipped("run/tasks.docx", "word/numbering.xml").matches("<w:startOverride ").count(), 3);
}
