// What every paper shares: the page, the type and the rules of its tables. Black on white.

#let about = json(bytes(sys.inputs.paper))
#let content = json(bytes(sys.inputs.content))

#let margin = (x: 15mm, top: 14mm, bottom: 19mm)
#let shade = luma(234)
#let faint = luma(70)
#let hairline = 0.4pt + luma(120)
#let rule = 0.9pt + black

#let footer(line) = {
  set text(7.5pt, fill: faint)
  if about.warning != none { block(below: 0.7em, strong(about.warning)) }
  grid(columns: (1fr, auto), gutter: 2em, line, context [Arbitro · #counter(page).display()])
}

#let paper(body) = {
  set document(title: about.title, keywords: "Arbitro format " + str(about.format))
  set page(paper: "a4", margin: margin, footer: footer(about.title))
  // Without ligatures, a search of the PDF finds every name.
  set text(10.5pt, font: "Libertinus Serif", lang: about.language, ligatures: false)
  set text(number-width: "tabular")
  set par(leading: 0.5em)
  set table(stroke: none, inset: (x: 0.45em, y: 0.42em))
  show heading.where(level: 1): set text(24pt)
  show heading.where(level: 1): set block(above: 0pt, below: 0pt)
  show heading.where(level: 2): set text(0.96em)
  show heading.where(level: 2): set block(above: 1.15em, below: 0.55em)
  body
}

// A word too long for any column may break anywhere, rather than run into the next.
#let breakable(words) = {
  show regex("[^\s-]{18,}"): long => long.text.clusters().join(sym.zws)
  words
}

#let masthead(title, occasion) = block(
  width: 100%,
  below: 4mm,
  inset: (bottom: 2.5mm),
  stroke: (bottom: 1.6pt),
  context grid(
    columns: (calc.min(115mm, measure(text(24pt, strong(title))).width + 1mm), 1fr),
    gutter: 7mm,
    align: (bottom, right + bottom),
    heading(title), text(11.5pt, breakable(occasion)),
  ),
)

#let label(words) = text(0.82em, weight: "bold", words)

#let signatures(names) = block(
  breakable: false,
  above: 14mm,
  grid(
    columns: (1fr,) * names.len(),
    gutter: 6mm,
    stroke: (top: 0.5pt),
    inset: (top: 1.5mm),
    ..names.map(name => text(8.5pt, breakable(name))),
  ),
)

// One line, shrunk if it is wider than its place; or several, if that would be too small to read.
#let one-line(body) = layout(place => {
  let width = measure(body).width
  let size = if width <= place.width { text.size } else { place.width / width * 0.98 * text.size }
  let least = calc.min(7.5pt, text.size)
  if size >= least { text(size, body) } else { par(leading: 0.25em, text(least, breakable(body))) }
})

#let house-rules(title, game) = {
  heading(level: 2, title)
  set text(9pt)
  par(game.rules.map(((rule, value)) => box[#rule: *#value*]).join([ · ]))
  block(above: 0.7em, text(fill: faint, game.how_to_count))
}

// The body under its masthead, in the first of these sizes at which it fits one page.
// If none does, it runs over several pages in the fallback size.
#let fitted(head, body, sizes, fallback: 11pt) = context {
  let (width, height) = if page.flipped { (297mm, 210mm) } else { (210mm, 297mm) }
  let (width, height) = (width - 2 * margin.x, height - margin.top - margin.bottom)
  let whole(size) = head + text(size, body)
  let size = sizes.find(size => measure(whole(size), width: width).height < height - 2mm)
  whole(if size == none { fallback } else { size })
}
