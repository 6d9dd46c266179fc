// A knockout's bracket. Each pair of boxes is joined to the box that their winners meet in.

#import "paper.typ": *
#show: paper
#set page(flipped: true)

#let gap = 7mm
#let (page-width, room) = (297mm - 2 * margin.x, 152mm)

#let match-box(sides, width, height) = {
  set text(calc.min(14pt, height * 0.37))
  table(
    columns: (width - 2.2em, 2.2em),
    rows: height / 2,
    inset: (x: 0.4em, y: 0pt),
    align: (left + horizon, center + horizon),
    stroke: 0.5pt,
    fill: (_, row) => if sides.at(row).won { shade },
    ..for side in sides {
      let weight = if side.won { "bold" } else { "regular" }
      (text(weight: weight, one-line(side.name)), text(weight: weight, side.score))
    },
  )
}

#let drawing(columns, is-last) = {
  let room = if content.third_place == none { calc.min(room, 45mm * columns.first().boxes.len()) } else { room }
  let width = calc.min(85mm, (page-width + gap) / columns.len() - gap)
  let height = calc.min(17mm, room / columns.first().boxes.len() - 1.2mm)
  grid(
    columns: (width,) * columns.len(),
    gutter: gap,
    ..columns.map(column => strong(column.name))
  )
  block(width: 100%, height: room, above: 3mm, {
    for (depth, column) in columns.enumerate() {
      let (x, pitch) = (depth * (width + gap), room / column.boxes.len())
      for (index, sides) in column.boxes.enumerate() {
        let y = (index + 0.5) * pitch
        place(dx: x, dy: y - height / 2, match-box(sides, width, height))
        if depth + 1 < columns.len() {
          let onward = if calc.even(index) { pitch / 2 } else { -pitch / 2 }
          let corners = ((gap / 2, 0pt), (gap / 2, onward), (gap, onward))
          place(dx: x + width, dy: y, curve(stroke: 0.7pt, ..corners.map(curve.line)))
        }
      }
    }
    if is-last and content.third_place != none {
      place(bottom + left, dx: (columns.len() - 1) * (width + gap), stack(
        spacing: 3mm,
        strong(content.third_place_name),
        match-box(content.third_place, width, height),
      ))
    }
  })
}

#for (index, columns) in content.pages.enumerate() {
  pagebreak(weak: true)
  masthead(content.title, content.occasion)
  drawing(columns, index + 1 == content.pages.len())
}
