// One code or two, far enough apart that a camera sees only one.

#import "paper.typ": *
#show: paper

#let code(step, width) = image(bytes(step.qr), width: width, alt: step.title)

#let facts(step) = for (name, value) in step.facts {
  block(above: 8mm, below: 3mm, text(14pt, fill: faint, name))
  block(above: 0pt, text(19pt, font: "DejaVu Sans Mono", weight: "bold", one-line(value)))
}

#block(width: 100%, inset: (bottom: 6mm), stroke: (bottom: 1.6pt), {
  set align(center)
  show heading: set text(36pt)
  heading(one-line(content.title))
  block(above: 6mm, text(15pt, content.scan))
})

#for (index, step) in content.steps.enumerate() {
  v(1fr)
  if content.steps.len() == 1 {
    set align(center)
    block(below: 12mm, text(32pt, strong(step.title)))
    code(step, 125mm)
    facts(step)
  } else {
    let words = text(30pt, strong[#(index + 1). #step.title]) + facts(step)
    grid(columns: (72mm, 1fr), gutter: 12mm, align: horizon, code(step, 100%), words)
  }
  v(1fr)
}

#align(center, text(15pt, content.advice))
