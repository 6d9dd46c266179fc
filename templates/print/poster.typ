// A tournament's notice for the wall: the facts large, the regulation small, on one page.

#import "paper.typ": *
#show: paper

#let head = block(width: 100%, below: 7mm, inset: (bottom: 6mm), stroke: (bottom: 1.6pt), {
  set align(center)
  if content.club != "" { block(below: 5mm, text(16pt, breakable(content.club))) }
  show heading: set text(if content.title.clusters().len() > 36 { 34pt } else { 52pt })
  heading(breakable(content.title))
})

#let facts = grid(
  columns: (auto, 1fr),
  column-gutter: 0.9em,
  row-gutter: 0.75em,
  ..content.facts.map(((name, words)) => (text(fill: faint, name), strong(words))).flatten(),
  ..if content.prizes != () {
    (text(fill: faint, content.prizes_title), enum(..content.prizes.map(strong)))
  },
  ..if content.consolation != none {
    (text(fill: faint, content.consolation.first()), strong(content.consolation.last()))
  },
)

#let code = if content.qr != none {
  set align(center)
  image(bytes(content.qr), width: 56mm, alt: content.scan)
  block(above: 4mm, text(13pt, strong(content.scan)))
  block(above: 2.5mm, text(9pt, one-line(content.address)))
}

#let regulation = {
  set text(0.5em)
  set par(spacing: 0.8em)
  for (title, sentences) in content.articles { par[*#title.* #sentences.join(" ")] }
  for (game, rules, differs) in content.games {
    let listed = rules.map(((rule, value)) => [#rule: #value]).join([ · ])
    par[*#game.* #listed #if differs { emph(content.as_above) }]
  }
}

#let body = {
  breakable(facts)
  if content.remarks != "" { block(above: 1em, text(0.75em, breakable(content.remarks))) }
  block(above: 1em, below: 0.8em, line(length: 100%, stroke: rule))
  if content.qr == none { regulation } else { grid(columns: (1fr, 56mm), gutter: 8mm, regulation, code) }
}

#fitted(head, body, (28pt, 26pt, 24pt, 22pt, 20pt, 18pt, 16pt), fallback: 18pt)
