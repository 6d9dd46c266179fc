// Table or fixture cards, four to a page, to be cut along the dashes.

#import "paper.typ": *
#show: paper
#set page(margin: 0pt, footer: none)

#let card(card) = block(width: 105mm, height: 148.4mm, inset: (x: 11mm, y: 11mm), {
  set align(center)
  set block(spacing: 0pt)
  text(11pt, one-line(content.occasion))
  v(2.5mm)
  line(length: 100%, stroke: 1.6pt)
  v(1fr)
  if card.lines == () {
    text(48pt, weight: "bold", one-line(card.title))
  } else {
    one-line(card.title)
    v(4mm)
    let sides = card.lines.map(side => text(17pt, weight: "bold", one-line(side)))
    sides.join(block(inset: (y: 1mm))[–])
  }
  v(1fr)
  image(bytes(card.qr), width: 52mm, alt: content.scan)
  v(5mm)
  block(text(11pt, content.scan))
  v(1fr)
  block(width: 100%, inset: 3mm, stroke: hairline, {
    block(text(9.5pt, content.or_type))
    v(2.5mm)
    set text(font: "DejaVu Sans Mono")
    one-line(content.address)
    v(3.5mm)
    block(text(22pt, weight: "bold", tracking: 0.12em, card.code))
  })
  if about.warning != none { v(1.5mm) + text(7pt, about.warning) }
})

#let cut = (paint: faint, thickness: 0.4pt, dash: "dashed")
#for cards in content.cards.chunks(4) {
  page(grid(
    columns: (105mm, 105mm),
    rows: (148.4mm, 148.4mm),
    grid.vline(x: 1, stroke: cut),
    grid.hline(y: 1, stroke: cut),
    ..cards.map(card),
  ))
}
