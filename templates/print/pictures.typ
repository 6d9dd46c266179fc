// A document for a chat: each page is as wide as a phone, and as tall as what it holds.

#import "paper.typ": about, breakable, content

#let (felt, cream, brass) = (rgb("#17503f"), rgb("#fdf7e7"), rgb("#f0c865"))
#let (ink, muted, stripe) = (rgb("#26211a"), rgb("#554e42"), rgb("#f1ead9"))
#let rule = rgb("#cfc3a8")
#let gutter = 12pt

#set page(width: 360pt, height: auto, margin: 0pt, fill: rgb("#fffdf8"))
#set text(17pt, font: "Libertinus Serif", lang: about.language, fill: ink, number-width: "tabular")
#set par(leading: 0.42em)
#set block(spacing: 0pt)

#let small(words) = text(14pt, fill: muted, weight: "regular", breakable(words))
#let padded(y, body, ..more) = block(width: 100%, inset: (x: gutter, y: y), ..more, body)
// A pair too long for one line breaks between its players.
#let partners(name) = name.replace(" / ", " /\n").split("\n").map(one => box(breakable(one))).join[ ]
#let tick = box(
  inset: (left: 5pt),
  curve(stroke: 1.8pt + felt, curve.move((0pt, 5pt)), curve.line((3.5pt, 9pt)), curve.line((10pt, 0pt))),
)

#let masthead(title, number) = padded(14pt, fill: felt, grid(
  columns: (1fr, auto),
  gutter: 9pt,
  text(24pt, fill: cream, strong(breakable(title))),
  if content.count > 1 { text(fill: brass, strong[#number/#content.count]) },
  grid.cell(colspan: 2, text(15pt, fill: cream, breakable(content.occasion))),
  ..if content.club != "" { (grid.cell(colspan: 2, text(15pt, fill: brass, breakable(content.club))),) },
))

#let listing(section) = {
  let key(body) = if section.has_keys { (body,) } else { () }
  let columns = (..key(auto), 1fr, ..section.headings.map(_ => auto))
  let cells = ()
  if section.has_headings {
    let headings = (..key(section.key_heading), "", ..section.headings)
    cells += headings.map(words => grid.cell(inset: (y: 6pt), text(12.5pt, fill: muted, words)))
  }
  for (index, item) in section.items.enumerate() {
    let rows = item.lines.map(line => {
      let name = text(weight: if line.won { "bold" } else { "regular" }, partners(line.name))
      let figures = section.headings.enumerate().map(((at, _)) => line.figures.at(at, default: ""))
      (
        name + if line.won { tick } + if line.detail != "" { linebreak() + small(line.detail) },
        ..figures.slice(0, -1).map(small),
        strong(figures.last()),
      )
    })
    if item.note != "" { rows.push((small(item.note), ..section.headings.map(_ => none))) }
    for (at, row) in rows.enumerate() {
      let inset = (top: if at == 0 { 8pt } else { 5pt }, bottom: if at == rows.len() - 1 { 8pt } else { 5pt })
      let first = key(if at == 0 { text(fill: felt, strong(item.key)) })
      let cell = grid.cell.with(inset: inset, fill: if calc.even(index) { stripe })
      let between-sides = if 0 < at and at < item.lines.len() { (top: 0.5pt + rule) }
      cells += first.map(cell) + row.map(cell.with(stroke: between-sides))
    }
  }
  let (names, last) = (key(none).len(), columns.len() - 1)
  grid(
    columns: columns,
    align: (x, _) => if x == names { left } else { right },
    inset: (x, _) => (left: if x == 0 { gutter } else { 4pt }, right: if x == last { gutter } else { 4pt }),
    ..cells,
  )
}

#for (index, picture) in content.pages.enumerate() {
  set page(width: picture.width * 1pt + 2 * gutter) if "svg" in picture
  pagebreak(weak: true)
  masthead(picture.title, index + 1)
  if "svg" in picture { padded(8pt, image(bytes(picture.svg), format: "svg", width: 100%)) }
  for section in picture.at("sections", default: ()) {
    v(6pt)
    if section.title != "" { padded(8pt, text(19pt, fill: felt, strong(breakable(section.title)))) }
    if section.items != () { listing(section) }
    for note in section.notes { padded(6pt, small(note)) }
  }
  if about.warning != none { padded(6pt, small(about.warning)) }
  padded(10pt, align(right, text(11pt, fill: muted)[Arbitro]))
}
