// The look of the PDF. All text comes from data.json, so none of it is ever read as markup.
#let data = json("data.json")
#let base = data.font_size * 1pt
#let halves = data.kind == "tasks" and data.layout.two_per_page
#let airy = data.kind == "tasks" and not data.layout.values().any(option => option)

#set document(title: data.title, date: none)
#set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), lang: "ru", size: base, hyphenate: false)
#set par(justify: not halves and not data.layout.large_print, leading: 0.55em, spacing: 0.85em)
#set list(marker: [–], indent: 0.6em, spacing: 0.55em)
#set page(
  paper: "a4",
  flipped: halves,
  margin: if halves { 10mm } else { (x: 18mm, y: 16mm) },
  numbering: if data.kind == "solutions" { "1" },
  background: if halves { line(angle: 90deg, length: 100%, stroke: (thickness: 0.5pt, dash: "dashed")) },
)
#set par(leading: 0.62em, spacing: 1em) if airy
#show heading: it => block(sticky: true, above: if airy { 1.4em } else { 1.15em }, below: if it.level == 1 { 1em } else { 0.7em }, it.body)
#show heading.where(level: 1): set text(size: 0.96em)
#show heading.where(level: 2): set text(size: 0.9em)
#show raw: set text(font: "DejaVu Sans Mono")

#let blank(width) = box(width: width, height: 1.2em, stroke: (bottom: 0.5pt))
#let answer-box(width) = box(width: width, height: 1.7em, baseline: 0.5em, stroke: 0.6pt)
#let fields = (
  "line": blank(1fr),
  "short-line": blank(5em),
  "gap": h(1fr),
  "box": answer-box(5em),
  "wide-box": answer-box(16em),
)

#let inline(spans) = for span in spans {
  if "field" in span {
    fields.at(span.field)
  } else if span.code {
    raw(span.text)
  } else {
    text(span.text, ..if span.bold { (weight: "bold") }, ..if span.italic { (style: "italic") })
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

#let show-block(it) = {
  if it.kind == "heading" {
    heading(level: it.level, inline(it.spans))
  } else if it.kind == "paragraph" {
    par(inline(it.spans))
  } else if it.kind == "list" {
    (if it.ordered { enum } else { list })(..it.items.map(inline))
  } else if it.kind == "table" {
    block(breakable: it.rows.len() > 14, show-table(it))
  } else if it.kind == "code" {
    set par(justify: false, leading: 0.5em)
    set text(size: calc.min(1em.to-absolute(), 11pt))
    block(width: 100%, breakable: false, stroke: (left: 1.5pt + luma(150)), inset: (left: 8pt, y: 3pt), raw(it.text))
  } else if it.kind == "picture" {
    block(sticky: true, image(bytes(it.svg), format: "svg", width: it.width * 1pt, alt: it.alt))
  } else {
    line(length: 100%, stroke: 0.4pt)
  }
}

#let blocks(list) = context list.map(show-block).join()

#let squares = block(height: 1fr, width: 100%, layout(area => {
  let (columns, rows) = (area.width, area.height).map(length => calc.floor(length / 5mm))
  let thin = 0.3pt + luma(160)
  if rows > 1 {
    for row in range(rows + 1) { place(dy: row * 5mm, line(length: columns * 5mm, stroke: thin)) }
    for column in range(columns + 1) { place(dx: column * 5mm, line(angle: 90deg, length: rows * 5mm, stroke: thin)) }
  }
}))

// The largest size, from `base` down to `least`, at which `body` fits; `none` if it never does.
#let fitting(body, width, height, least) = {
  let size = base
  while size >= least {
    if measure(text(size: size, body), width: width).height <= height { return size }
    size -= 0.5pt
  }
}

// A sheet shrinks to fit its page. If that would make it hard to read, it goes on to a second
// page, and breaks only before a question.
#let sheet(sections) = context {
  let (width, height) = (174mm, 265mm - if data.layout.grid { 45mm } else { 0mm })
  let size = fitting(blocks(sections.flatten()), width, height, data.least_font_size * 1pt)
  if size != none {
    text(size: size, blocks(sections.flatten()))
  } else {
    for section in sections.map(blocks) {
      let size = fitting(section, width, 265mm, 7pt)
      block(breakable: size == none, above: 1.2em, text(size: if size == none { base } else { size }, section))
    }
  }
  if data.layout.grid { squares }
}

#let half(sections) = context {
  let body = blocks(sections.flatten())
  let size = fitting(body, 128.5mm, 190mm, 6pt)
  assert(size != none, message: "a variant is too long for half a page; leave out --two-per-page")
  text(size: size, body)
}

#let pages = if halves {
  data.pages.chunks(2).map(pair => grid(columns: (1fr, 1fr), gutter: 20mm, ..pair.map(half)))
} else if data.kind == "tasks" {
  data.pages.map(sheet)
} else {
  data.pages.map(sections => blocks(sections.flatten()))
}
#pages.join(pagebreak())
