// One problem as a picture, narrow enough to read on a phone.
// It reads the same data.json as layout.typ.
#import "blocks.typ": show-block
#let data = json("data.json")

#set page(width: 130mm, height: auto, margin: 6mm, fill: white)
#set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), lang: "ru", size: 13pt, hyphenate: false)
#set par(leading: 0.55em, spacing: 0.85em)
#set list(marker: [–], indent: 0.4em, spacing: 0.55em)
#show heading: it => block(above: 1.15em, below: 0.7em, text(size: 14pt, it.body))

#context data.pages.flatten().map(show-block).join()
