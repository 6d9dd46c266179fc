// Lists for the wall: pairings, standings and cross-tables.

#import "paper.typ": *
#show: paper
#set page(flipped: content.landscape)

#let styles = (
  key: (width: auto, align: center, cell: strong),
  name: (width: 1fr, align: left, cell: breakable),
  text: (width: auto, align: left, cell: words => text(0.72em, words)),
  prose: (width: 2fr, align: left, cell: words => text(0.72em, words)),
  figure: (width: 2.7em, align: center, cell: words => words, upright: true),
  total: (width: 2.7em, align: center, cell: strong, upright: true),
  cell: (width: auto, align: center, cell: words => text(0.88em, words), least: 3em),
)

// A heading over a narrow column stands upright, so that any language fits.
#let column-heading(words, style) = {
  let words = text(9pt, weight: "bold", words)
  if "least" in style { words = grid(box(width: style.least), words) }
  let upright = style.at("upright", default: false)
  table.cell(align: bottom, if upright { rotate(-90deg, reflow: true, words) } else { words })
}

#let listing(list, rows) = {
  let columns = list.styles.map(style => styles.at(style))
  table(
    columns: columns.map(style => style.width),
    align: columns.map(style => style.align + horizon),
    fill: (_, row) => if calc.odd(row) { shade },
    stroke: (column, row) => if row > 0 and list.styles.at(column) == "cell" { (x: hairline) },
    table.header(
      ..list.header.zip(columns).map(pair => column-heading(..pair)),
      table.hline(stroke: rule),
    ),
    ..rows.map(row => row.zip(columns).map(((words, style)) => if words == "" [] else { (style.cell)(words) })).flatten(),
    table.hline(stroke: rule),
  )
}

// In two columns, each page reads down the left and then down the right.
#let side-by-side(list) = for rows in list.rows.chunks(80) {
  let halves = rows.chunks(calc.ceil(rows.len() / 2)).map(half => listing(list, half))
  block(breakable: false, grid(columns: (1fr, 1fr), gutter: 8mm, ..halves))
}

#let body = {
  for list in content.lists {
    block(breakable: list.rows.len() > 10, {
      if list.title != "" { heading(level: 2, list.title) }
      if content.columns == 2 { side-by-side(list) } else { listing(list, list.rows) }
    })
  }
  for note in content.notes { block(above: 0.9em, text(0.88em, note)) }
}

// No trials where one page is out of reach.
#let is-long = content.lists.map(list => list.rows.len()).sum(default: 0) > 45 * content.columns
#let sizes = if is-long { () } else { range(content.largest_type, 8, step: -1).map(size => size * 1pt) }
#fitted(masthead(content.title, content.occasion), body, sizes, fallback: 10pt)
