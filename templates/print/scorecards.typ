// Scorecards, each starting on a new page, with its recorded tricks on the pages after it.

#import "paper.typ": *
#show: paper

#let words = content.words

#let totals(card) = grid(
  columns: (1fr,) * card.sides.len(),
  gutter: 3mm,
  inset: 3mm,
  align: center + top,
  ..card.sides.map(side => grid.cell(
    stroke: if side.won { 1.6pt } else { hairline },
    fill: if side.won { shade },
    stack(
      spacing: 3mm,
      text(30pt, weight: "bold", side.total),
      ..if side.team != "" { (text(11.5pt, weight: "bold", breakable(side.team)),) },
      text(11.5pt, side.players.map(breakable).join(linebreak())),
    ),
  )),
)

#let score-line(line, width) = {
  let ink = if line.counted { black } else { faint }
  let shown(sum) = if line.counted { sum } else { strike(sum) }
  (
    table.hline(stroke: hairline),
    table.cell(align: center, if line.hand == none [–] else [#line.hand]),
    one-line(line.dealer),
    ..for score in line.scores {
      (
        table.cell(align: right, text(fill: ink, shown(score.sum))),
        table.cell(align: right, fill: shade, if line.counted { strong(score.total) } else [–]),
      )
    },
  )
  if line.notes != () {
    let notes = text(8.5pt, style: "italic", fill: faint, breakable(line.notes.join(" ")))
    ([], table.cell(colspan: width - 1, inset: (top: 0.25em), notes))
  }
}

#let hands(card) = {
  let sides = card.sides.len()
  set text(if sides > 3 { 9.5pt } else { 11.5pt })
  table(
    columns: (auto, if sides > 3 { 20mm } else { 28mm }, ..(1fr, 3.2em) * sides),
    table.header(
      [],
      [],
      ..card.sides.map(side => table.cell(colspan: 2, align: right, strong(breakable(side.name)))),
      label(words.hand),
      label(words.dealer),
      ..(card.gives, words.total).map(word => table.cell(align: right, label(word))) * sides,
      table.hline(stroke: rule),
    ),
    ..card.lines.map(line => score-line(line, 2 + 2 * sides)).flatten(),
    table.hline(stroke: rule),
  )
}

#let remarks(section) = {
  heading(level: 2, section.title)
  set text(9.5pt)
  grid(
    columns: (33mm, 1fr),
    gutter: 0.7em,
    ..for remark in section.remarks {
      let signature = box(text(8.5pt, fill: faint, remark.signature))
      (text(fill: faint, remark.place), [#breakable(remark.text) #h(1fr) #signature])
    }
  )
}

#let trick-line(trick) = (
  table.hline(stroke: hairline),
  [#trick.number],
  ..trick
    .cards
    .enumerate()
    .map(((seat, card)) => {
      let led = if seat == trick.leader [▸~]
      if seat == trick.winner { table.cell(fill: shade, strong[#led#card]) } else [#led#card]
    }),
  trick.worth,
  text(fill: faint)[#trick.entry],
)

#let tricks(card, hand) = block(breakable: false, {
  let seats = card.players.len()
  heading(level: 2, hand.title)
  set text(9.5pt)
  table(
    columns: (auto, ..(1fr,) * seats, auto, auto),
    align: (center, ..(left,) * seats, right, right),
    table.header(..(words.trick, ..card.players.map(breakable), words.points, words.entry).map(label)),
    ..hand.tricks.map(trick-line).flatten(),
    table.hline(stroke: rule),
  )
})

#for card in content.cards {
  let fingerprint = text(6.5pt, font: "DejaVu Sans Mono", fill: black, card.fingerprint)
  let foot = if card.fingerprint != "" [#card.fingerprint_label: #fingerprint]
  page(footer: footer(foot), {
    masthead(card.title, card.occasion)
    totals(card)
    align(center, text(12.5pt, breakable(card.verdict)))
    if card.warning != none { align(center, strong(card.warning)) }
    if card.lines != () { hands(card) }
    card.sections.map(remarks).join()
    v(1fr)
    block(breakable: false, {
      house-rules(words.rules, card)
      signatures((..card.sides.map(side => side.name), words.referee))
    })
    if card.tricks != () {
      pagebreak()
      masthead(words.tricks, [#breakable(card.name) \ #card.occasion])
      text(9pt, fill: faint, words.key)
      card.tricks.map(hand => tricks(card, hand)).join()
    }
  })
}
