// Slides for a projector. Each is a heading, some text, and at most one picture, which takes the room that is left.
// It reads the same data.json as layout.typ, and each of `data.pages` is a slide.
#import "blocks.typ": show-block
#let data = json("data.json")
// This is the room under a slide's heading.
#let width = 265mm
#let height = 128mm
#let accent = rgb("#1d4f91")

#set document(title: data.title, date: none)
#set page(paper: "presentation-16-9", margin: (x: 16mm, top: 9mm, bottom: 7mm))
#set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), lang: "ru", hyphenate: false)
#set par(leading: 0.5em, spacing: 0.75em)
#set list(marker: text(fill: accent)[–], spacing: 0.5em)
#show heading: it => block(above: 0.9em, below: 0.5em, text(size: 1em, it.body))

// On paper a program has one size. Here it is as large as the slide lets it be.
#let show-on-slide(it) = if it.kind == "code" {
  set par(leading: 0.45em)
  block(width: 100%, stroke: (left: 2pt + accent), inset: (left: 10pt, y: 4pt), raw(it.text, theme: none))
} else {
  show-block(it)
}

// A picture may take most of the slide's height, but a low and wide one only half.
#let scale-of(picture) = {
  let share = if picture.height > 130 or picture.width < 400 { 0.8 } else { 0.5 }
  calc.min(width / (picture.width * 1pt), height * share / (picture.height * 1pt), 3)
}

// `all` is the slide's blocks, and the first is its heading. The text shrinks until it fits above the picture.
#let slide(all) = context {
  let pictures = all.filter(it => it.kind == "picture")
  let title = all.first().at("spans", default: ()).map(span => span.at("text", default: "")).join()
  let words = context all.slice(1).filter(it => it.kind != "picture").map(show-on-slide).join()
  // A picture is given its share first, so that it keeps its size from slide to slide.
  let scales = pictures.map(scale-of)
  let taken = pictures.zip(scales).map(((it, scale)) => it.height * scale * 1pt + 4mm).sum(default: 0pt)
  let size = if pictures == () { 30pt } else { 24pt }
  while size > 8pt and measure(text(size: size, words), width: width).height > height - taken { size -= 1pt }

  block(
    height: 15mm,
    below: 4mm,
    width: 100%,
    stroke: (bottom: 1pt + accent),
    text(size: 28pt, weight: "bold", fill: accent, title),
  )
  block(height: height, width: 100%, {
    text(size: size, words)
    for (it, scale) in pictures.zip(scales) {
      place(bottom + center, image(bytes(it.svg), format: "svg", width: it.width * scale * 1pt, alt: it.alt))
    }
  })
}

#data.pages.map(sections => slide(sections.flatten())).join(pagebreak())
