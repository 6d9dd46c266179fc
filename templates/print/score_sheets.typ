// Blank score sheets, a page for each game, with rows tall enough for a pen.

#import "paper.typ": *
#show: paper

#let words = content.words

#let hands(sheet) = {
  let terms = (words.cards, ..if sheet.declarations { (words.declarations,) }, words.total)
  let blanks = terms.len() * sheet.sides.len()
  let starts-a-side(column) = column >= 2 and calc.rem(column - 2, terms.len()) == 0
  let is-a-total(column) = column >= 2 and starts-a-side(column + 1)
  let wide(body) = table.cell(colspan: terms.len(), body)
  table(
    columns: (auto, 25mm, ..(1fr,) * blanks),
    rows: (auto, auto, ..(1fr,) * sheet.dealers.len(), 15mm),
    align: center + horizon,
    stroke: (column, _) => (left: if starts-a-side(column) { rule } else { hairline }, rest: hairline),
    fill: (column, row) => if row > 0 and is-a-total(column) { luma(244) },
    table.cell(colspan: 2, stroke: (left: none, top: none))[],
    ..sheet.sides.map(side => wide(pad(y: 1.5mm, text(13pt, strong(breakable(side)))))),
    ..(words.hand, words.dealer, ..terms * sheet.sides.len()).map(label),
    table.hline(stroke: rule),
    ..for (index, dealer) in sheet.dealers.enumerate() {
      ([#(index + 1)], one-line(dealer), ..([],) * blanks)
    },
    table.hline(stroke: 1.6pt),
    table.cell(colspan: 2, strong(words.final)),
    ..sheet.sides.map(_ => wide[]),
    table.hline(stroke: 1.6pt),
  )
}

#for sheet in content.sheets {
  page({
    masthead(sheet.title, sheet.occasion)
    [#words.seating #sheet.players.map(name => strong(breakable(name))).join[ → ]]
    block(height: 1fr, hands(sheet))
    for game in sheet.other_games {
      block(above: 8mm)[#game · #words.winner #box(width: 1fr, line(length: 100%, stroke: 0.5pt))]
    }
    house-rules(words.rules, sheet)
    signatures((..sheet.sides, words.referee))
  })
}
