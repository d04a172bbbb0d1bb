// How each kind of block is set, on a sheet, a slide or a picture.
// A block (`it`) is a `Block` of src/render/document.rs, and a span is a `Span`: some words, or a field to write in.

#let blank(width) = box(width: width, height: 1.2em, stroke: (bottom: 0.5pt))
#let answer-box(width) = h(0.2em) + box(width: width, height: 1.7em, baseline: 0.5em, stroke: 0.6pt)
#let fields = (
  "line": blank(1fr),
  "short-line": blank(5em),
  "gap": h(1fr),
  "box": answer-box(5em),
  "wide-box": answer-box(16em),
)

// A word longer than any Russian one may break anywhere, or it would run over what stands beside it.
#let long-word-letters = 26
#let long-word = regex("[^\\s]{" + str(long-word-letters) + ",}")
#let broken-up(found) = found.text.clusters().join(sym.zws)

// Code is not highlighted. With no theme Typst doesn't load its syntaxes, which the teacher's page leaves out.
#let plain-code(source) = raw(source, theme: none)

#let inline(spans) = for span in spans {
  if "field" in span {
    fields.at(span.field)
  } else if span.code {
    plain-code(span.text)
  } else {
    // A text with fewer bytes than such a word has letters needs no search.
    let words = if span.text.len() < long-word-letters { span.text } else { span.text.replace(long-word, broken-up) }
    if span.bold or span.italic {
      text(words, ..if span.bold { (weight: "bold") }, ..if span.italic { (style: "italic") })
    } else {
      words
    }
  }
}

#let show-table(it) = {
  set par(justify: false)
  set text(size: 0.93em)
  table(
    columns: it.columns.len(),
    align: it.columns.map(name => horizon + if name == "center" { center } else { left }),
    stroke: 0.4pt,
    inset: (x: 0.6em, y: 0.42em),
    table.header(..it.head.map(cell => table.cell(fill: luma(235), strong(inline(cell))))),
    ..it.rows.map(row => row.map(inline)).flatten(),
  )
}

// A `sticky` paragraph stays on one page with the block after it.
#let show-block(it, sticky: false) = {
  if it.kind == "heading" {
    heading(level: it.level, inline(it.spans))
  } else if it.kind == "paragraph" {
    if sticky { block(sticky: true, width: 100%, par(inline(it.spans))) } else { par(inline(it.spans)) }
  } else if it.kind == "list" {
    (if it.ordered { enum } else { list })(..it.items.map(inline))
  } else if it.kind == "table" {
    // Only a long table may be split across pages. A short one stays with the block after it.
    block(breakable: it.rows.len() > 14, sticky: it.rows.len() <= 14, show-table(it))
  } else if it.kind == "code" {
    set par(justify: false, leading: 0.45em)
    set text(size: calc.min(0.95em.to-absolute(), 11pt))
    let bar = (left: 1.5pt + luma(150))
    block(width: 100%, breakable: false, stroke: bar, inset: (left: 8pt, y: 3pt), plain-code(it.text))
  } else if it.kind == "picture" {
    block(sticky: true, image(bytes(it.svg), format: "svg", width: it.width * 1pt, alt: it.alt))
  } else {
    // The only other kind is a rule.
    line(length: 100%, stroke: 0.4pt)
  }
}
