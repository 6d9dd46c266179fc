// A bracket for the wall. Each poster fills a sheet, or is cut across its length into two.

#import "paper.typ": *
#show: paper

#let drawn(poster) = block(width: poster.width * 1pt, height: poster.height * 1pt, {
  place(block(width: 100%, height: content.masthead * 1pt - 8pt, grid(
    columns: (auto, 1fr),
    rows: 100%,
    gutter: 7mm,
    align: (horizon, right + horizon),
    text(30pt, strong(poster.title)), text(18pt, one-line(content.occasion)),
  )))
  place(dy: content.masthead * 1pt, image(bytes(poster.svg), format: "svg", width: 100%))
})

#for poster in content.posters {
  let whole = drawn(poster)
  let is-wide = poster.width > poster.height
  let width = poster.width * 1pt / if is-wide { poster.sheets } else { 1 }
  let height = poster.height * 1pt / if is-wide { 1 } else { poster.sheets }
  for sheet in range(poster.sheets) {
    let (dx, dy) = if is-wide { (-sheet * width, 0pt) } else { (0pt, -sheet * height) }
    let cut = if sheet > 0 { (if is-wide { "left" } else { "top" }: (thickness: 0.5pt, dash: "dashed")) }
    page(
      paper: if content.is_tiled { "a4" } else { "a3" },
      flipped: width > height,
      margin: 10mm,
      footer-descent: 1mm,
      footer: footer(if sheet > 0 { content.joining } else { about.title }),
      place(center + horizon, block(width: width, height: height, clip: true, stroke: cut, place(top + left, dx: dx, dy: dy, whole))),
    )
  }
}
